// What a game does with whatever a parser has accepted.
#pragma once

#include <celdye/character.hpp>

namespace celdye::test::fuzz {

/// Plays, turns, queries and draws a character, and saves and restores it.
void exercise(Character character);

/// The same for a look.
void exercise(const Look& look);

/// The same in two looks, if the asset is small.
void exercise(const AssetPtr& asset);

/// Combines a small asset with itself, and borrows its own clips.
void exerciseWithItself(const AssetPtr& asset);

}  // namespace celdye::test::fuzz
