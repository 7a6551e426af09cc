#version 120
// The other half of palette_rows.vert.

uniform sampler2D celdyePage;  // The index in red, and the pixel's own alpha in alpha. It must not be smoothed.
uniform sampler2D celdyeRows;
uniform vec4 celdyeLayout;

varying vec4 celdyeAt;

void main() {
    vec4 texel = texture2D(celdyePage, celdyeAt.xy);
    float index = min(texel.r * 255.0, celdyeLayout.y - 1.0);
    vec4 color = texture2D(celdyeRows, vec2(celdyeAt.z + index * celdyeLayout.z, celdyeAt.w)) * gl_Color;
    float alpha = color.a * texel.a;
#ifdef CELDYE_SRGB
    color.rgb = celdyeLinear(color.rgb);
#endif
    gl_FragColor = vec4(color.rgb * alpha, alpha);
}
