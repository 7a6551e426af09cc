// The other half of scene.vert. It gives premultiplied colours. CELDYE_SHADE adds a game's own `shade` function.

uniform sampler2D celdyeRows;
uniform sampler2D celdyeIndices;
uniform sampler2D celdyeFlats;
uniform sampler2D celdyePage;
uniform vec4 celdyeLayout;

varying vec2 celdyeAt;
CELDYE_CONSTANT varying vec3 celdyeRow;
CELDYE_CONSTANT varying vec4 celdyeColor;
varying vec2 celdyeWorld;

vec2 celdyeEntryAt(float entry) { return vec2(celdyeRow.x + entry * celdyeLayout.z, celdyeRow.y); }

// The row of a direct image holds a colour multiply and then an add, each from -16 to 16 in two entries.
vec4 celdyeNumbers(float first) {
    vec4 high = floor(texture2D(celdyeRows, celdyeEntryAt(first)) * 255.0 + 0.5);
    return (high * 256.0 + texture2D(celdyeRows, celdyeEntryAt(first + 1.0)) * 255.0) / 2048.0 - 16.0;
}

void main() {
    float source = celdyeRow.z;
#if defined(CELDYE_INDEXED) || defined(CELDYE_DIRECT)
    vec4 texel = texture2D(celdyePage, celdyeAt);
    texel.r = min(texel.r, source > 0.5 ? 1.0 : (celdyeLayout.y - 1.0) / 255.0);
#ifdef CELDYE_FLAT
    if (source > 1.5) texel = vec4(texture2D(celdyeFlats, celdyeAt).r, 0.0, 0.0, 1.0);
#endif
#else
    vec4 texel = vec4(texture2D(celdyeFlats, celdyeAt).r, 0.0, 0.0, 1.0);
#endif

    vec2 entryAt = celdyeEntryAt(texel.r * 255.0);
    vec4 color = texture2D(celdyeRows, entryAt);
    color.a *= texel.a;
#ifdef CELDYE_DIRECT
    vec4 straight = vec4(texel.rgb / max(texel.a, 0.0001), texel.a);
    vec4 transformed = clamp(straight * celdyeNumbers(0.0) + celdyeNumbers(2.0), 0.0, 1.0) * sign(texel.a);
    if (abs(source - 1.0) < 0.5) color = transformed;
#endif
    color *= celdyeColor;
#ifdef CELDYE_SHADE
    bool hasIndex = source < 0.5 || abs(source - 2.0) < 0.5;
    float index = hasIndex ? floor(texture2D(celdyeIndices, entryAt).r * 255.0 + 0.5) : -1.0;
    color = clamp(shade(color, index, celdyeWorld), 0.0, 1.0) * sign(color.a);
#endif
    celdyeOut = vec4(color.rgb * color.a, color.a);
}
