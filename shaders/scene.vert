// Draws a celdye::Scene, with scene.frag. Each goes after a #version line, its #defines and scene_prelude.glsl. The
// defines are CELDYE_FRAGMENT for that one, and those of the run's sources: CELDYE_INDEXED, CELDYE_DIRECT, and
// CELDYE_FLAT for flats and outlines. A run pays for no other. A scene that is lit adds CELDYE_LAMPS and light.glsl,
// and in the ramp mode CELDYE_RAMPS.

uniform mat3 celdyeTransform;  // To clip space; or under SFML, to the world that its view looks at.
uniform vec4 celdyeLayout;  // Rows side by side on one line of their texture, texels in a row, and the size of a texel.
uniform vec4 celdyeTexel;   // The size of a texel on the page, and on the flats.
uniform vec2 celdyeNudge;   // A sliver of a pixel, so that no pixel's centre falls on the edge between two texels.

#ifdef CELDYE_SFML
#define celdyeCorner gl_Vertex.xy
#else
layout(location = 0) in vec2 celdyeCorner;  // Of the quad, from (0, 0) to (1, 1).
#endif

#ifndef CELDYE_VERTICES
attribute vec2 celdyeOrigin;  // These five are a celdye::Instance.
attribute vec4 celdyeSides;
attribute vec4 celdyeTexels;
attribute vec4 celdyeTint;
attribute vec2 celdyeRowAndSource;
#endif

varying vec2 celdyeAt;
CELDYE_CONSTANT varying vec4 celdyeRow;  // Where the row starts, the source, and the width of an entry.
CELDYE_CONSTANT varying vec4 celdyeColor;
varying vec2 celdyeWorld;
#ifdef CELDYE_LAMPS
varying vec2 celdyePlace;  // In the scene, which is where its lights are.
CELDYE_CONSTANT varying vec4 celdyeAxes;
#endif
#ifdef CELDYE_CARRIED
// llvmpipe reads a fragment shader's uniform anew for each pixel, and a flat varying once for sixteen. So for it the
// layout, and this many entries of the light, are carried there.
uniform vec4 celdyeLight[1 + 2 * CELDYE_LAMPS];
flat varying vec4 celdyeCarried[CELDYE_CARRIED];
flat varying vec4 celdyeCarriedLayout;
#endif

void main() {
#ifdef CELDYE_VERTICES
    // An sf::Vertex has no spare attribute, so row 512 * line + column adds 8192 * column to u and 8192 * line to v.
    // The source's low bit adds a further 4096 to u, and its high bit to v.
    vec2 cell = floor(gl_MultiTexCoord0.xy / 8192.0);
    vec2 bits = floor(gl_MultiTexCoord0.xy / 4096.0) - cell * 2.0;
    vec2 texel = gl_MultiTexCoord0.xy - cell * 8192.0 - bits * 4096.0;
    float row = cell.y * 512.0 + cell.x;
    float source = bits.y * 2.0 + bits.x;
    vec2 position = gl_Vertex.xy;
    celdyeColor = gl_Color;
#else
    vec2 texel = celdyeTexels.xy + celdyeCorner * celdyeTexels.zw;
    float row = celdyeRowAndSource.x;
    float source = celdyeRowAndSource.y;
    vec2 position = celdyeOrigin + celdyeCorner.x * celdyeSides.xy + celdyeCorner.y * celdyeSides.zw;
    celdyeColor = celdyeTint;
#endif
#ifdef CELDYE_LAMPS
    celdyePlace = position;
#ifndef CELDYE_VERTICES
    celdyeAxes = vec4(normalize(celdyeSides.xy), normalize(celdyeSides.zw));
#endif
#endif
#ifdef CELDYE_CARRIED
    for (int i = 0; i < CELDYE_CARRIED; ++i) celdyeCarried[i] = celdyeLight[i];
    celdyeCarriedLayout = celdyeLayout;
#endif

    float line = floor((row + 0.5) / celdyeLayout.x);
    vec2 start = vec2((row - line * celdyeLayout.x) * celdyeLayout.y, line) + 0.5;
    celdyeRow = vec4(start * celdyeLayout.zw, source, celdyeLayout.z);
    celdyeAt = texel * (source > 1.5 ? celdyeTexel.zw : celdyeTexel.xy);
    vec4 moved = vec4((celdyeTransform * vec3(position, 1.0)).xy, 0.0, 1.0);
#ifdef CELDYE_SFML
    celdyeWorld = moved.xy;
    moved = gl_ProjectionMatrix * moved;
#else
    celdyeWorld = position;
#endif
    gl_Position = moved + vec4(celdyeNudge, 0.0, 0.0);
}
