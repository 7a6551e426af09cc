#version 120
// One texture for each palette: the simplest technique, at the cost of a draw call for each change of palette.

uniform sampler2D indices;  // The index in red, and the pixel's own alpha in alpha. It must not be smoothed.
uniform sampler2D palette;  // 256 by 1.

void main() {
    vec4 texel = texture2D(indices, gl_TexCoord[0].xy);
    vec4 color = texture2D(palette, vec2((texel.r * 255.0 + 0.5) / 256.0, 0.5)) * gl_Color;
    float alpha = color.a * texel.a;
#ifdef CELDYE_SRGB
    color.rgb = celdyeLinear(color.rgb);
#endif
    gl_FragColor = vec4(color.rgb * alpha, alpha);
}
