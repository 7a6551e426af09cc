#version 120
// The palette as a uniform array: it needs no second texture, and suits colours that change every frame.

uniform sampler2D indices;  // The index in red, and the pixel's own alpha in alpha. It must not be smoothed.
uniform vec4 palette[256];

void main() {
    vec4 texel = texture2D(indices, gl_TexCoord[0].xy);
    vec4 color = palette[int(texel.r * 255.0 + 0.5)] * gl_Color;
    float alpha = color.a * texel.a;
#ifdef CELDYE_SRGB
    color.rgb = celdyeLinear(color.rgb);
#endif
    gl_FragColor = vec4(color.rgb * alpha, alpha);
}
