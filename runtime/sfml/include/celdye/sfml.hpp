// All that a game needs to play and draw characters with SFML.
#pragma once

#include <celdye/character.hpp>
#include <celdye/combine.hpp>
#include <celdye/overlap.hpp>
#include <celdye/pack.hpp>
#include <celdye/render.hpp>
#include <celdye/sfml/batch.hpp>
#include <celdye/sfml/convert.hpp>
#include <celdye/sfml/palette_shader.hpp>
#include <celdye/sfml/renderer.hpp>
#include <celdye/sfml/shading.hpp>
#include <celdye/sfml/sprite.hpp>

#include <SFML/Graphics.hpp>
