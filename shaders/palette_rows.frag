#version 120
// The other half of palette_rows.vert. CELDYE_DIRECT adds images that are not indexed, and CELDYE_SHADE, with it,
// a game's own `shade` function. A crowd of pixel art pays for neither.

uniform sampler2D celdyePage;  // An index in red and the pixel's own alpha in alpha, or premultiplied RGBA.
uniform sampler2D celdyeRows;
uniform vec4 celdyeLayout;

varying vec4 celdyeAt;

vec4 celdyeEntry(float index) {
    return texture2D(celdyeRows, vec2(celdyeAt.z + index * celdyeLayout.z, celdyeAt.w));
}

#ifdef CELDYE_DIRECT
varying vec3 celdyeWorld;

// The row of a direct image holds a colour multiply and then an add, each from -16 to 16 in two entries.
vec4 celdyeNumbers(float first) {
    vec4 high = floor(celdyeEntry(first) * 255.0 + 0.5);
    return (high * 256.0 + celdyeEntry(first + 1.0) * 255.0) / 2048.0 - 16.0;
}
#endif

void main() {
    vec4 texel = texture2D(celdyePage, celdyeAt.xy);
    float index = texel.r * 255.0;
    vec4 color = celdyeEntry(min(index, celdyeLayout.y - 1.0));
    color.a *= texel.a;
#ifdef CELDYE_DIRECT
    vec4 straight = vec4(texel.rgb / max(texel.a, 0.0001), texel.a);
    vec4 transformed = clamp(straight * celdyeNumbers(0.0) + celdyeNumbers(2.0), 0.0, 1.0) * sign(texel.a);
    if (celdyeWorld.z > 0.5) {
        color = transformed;
        index = -1.0;
    }
#endif
    color *= gl_Color;
#ifdef CELDYE_SHADE
    color = clamp(shade(color, floor(index + 0.5), celdyeWorld.xy), 0.0, 1.0) * sign(color.a);
#endif
#ifdef CELDYE_SRGB
    color.rgb = celdyeLinear(color.rgb);
#endif
    gl_FragColor = vec4(color.rgb * color.a, color.a);
}
