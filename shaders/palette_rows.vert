#version 120
// Every palette is a row of one texture, and each quad names its own, so any number of them share a draw call.
//
// An sf::Vertex has no spare attribute, so the row rides in the texture coordinates: row 512 * line + column adds
// 8192 * column to u and 8192 * line to v.
// CELDYE_WIDE is for textures of any size: it adds 32768 in place of 8192, to coordinates from -8192 up.

uniform vec4 celdyeLayout;  // Rows side by side on one line of the texture, texels in a row, and the size of a texel.

varying vec4 celdyeAt;  // Where to read the image, and where the row starts.

void main() {
#ifdef CELDYE_WIDE
    vec2 cell = floor((gl_MultiTexCoord0.xy + 8192.0) / 32768.0);
    vec2 texel = gl_MultiTexCoord0.xy - cell * 32768.0;
#else
    vec2 cell = floor(gl_MultiTexCoord0.xy / 8192.0);
    vec2 texel = gl_MultiTexCoord0.xy - cell * 8192.0;
#endif

    float row = cell.y * 512.0 + cell.x;
    float line = floor((row + 0.5) / celdyeLayout.x);
    vec2 start = vec2((row - line * celdyeLayout.x) * celdyeLayout.y, line) + 0.5;

    celdyeAt = vec4((gl_TextureMatrix[0] * vec4(texel, 0.0, 1.0)).xy, start * celdyeLayout.zw);
    gl_FrontColor = gl_Color;
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
