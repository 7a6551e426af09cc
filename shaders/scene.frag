// The other half of scene.vert. It gives premultiplied colours. CELDYE_SHADE adds a game's own `shade` function.

uniform sampler2D celdyeRows;
uniform sampler2D celdyeIndices;
uniform sampler2D celdyeFlats;
uniform sampler2D celdyePage;
#ifdef CELDYE_CARRIED
flat varying vec4 celdyeCarriedLayout;
#define celdyeLayout celdyeCarriedLayout
#else
uniform vec4 celdyeLayout;
#endif

varying vec2 celdyeAt;
CELDYE_CONSTANT varying vec4 celdyeRow;
CELDYE_CONSTANT varying vec4 celdyeColor;
varying vec2 celdyeWorld;

#ifdef CELDYE_LAMPS
uniform sampler2D celdyeFlatFacets;
uniform sampler2D celdyePageFacets;
varying vec2 celdyePlace;

#ifdef CELDYE_VERTICES
// A vertex has no room for the axes, so they are found from how texels and places change across the screen.
vec4 celdyeAxesHere() {
    vec2 across = dFdx(celdyeAt);
    vec2 down = dFdy(celdyeAt);
    vec2 x = dFdx(celdyePlace) * down.y - dFdy(celdyePlace) * across.y;
    vec2 y = dFdy(celdyePlace) * across.x - dFdx(celdyePlace) * down.x;
    return vec4(normalize(x), normalize(y)) * sign(across.x * down.y - down.x * across.y);
}
#else
CELDYE_CONSTANT varying vec4 celdyeAxes;
vec4 celdyeAxesHere() { return celdyeAxes; }
#endif

vec3 celdyeFacet(float source) {
#if !defined(CELDYE_FLAT)
    return texture2D(celdyePageFacets, celdyeAt).rgb;
#elif !defined(CELDYE_INDEXED) && !defined(CELDYE_DIRECT)
    return texture2D(celdyeFlatFacets, celdyeAt).rgb;
#else
    return source > 1.5 ? texture2D(celdyeFlatFacets, celdyeAt).rgb : texture2D(celdyePageFacets, celdyeAt).rgb;
#endif
}
#endif

vec2 celdyeEntryAt(float entry) { return vec2(celdyeRow.x + entry * celdyeRow.w, celdyeRow.y); }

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
#ifdef CELDYE_LAMPS
    vec3 level = source > 2.5 ? vec3(1.0) : celdyeLevel(celdyePlace, celdyeFacet(source), celdyeAxesHere());
#endif
#ifdef CELDYE_RAMPS
    // The row lists those of the five steps. What has no palette is multiplied instead.
    float steps = celdyeSteps(level);
    level = vec3(1.0 + steps / 4.0);
    if (source < 0.5 || abs(source - 2.0) < 0.5) {
        vec3 bytes = floor(texture2D(celdyeRows, celdyeEntryAt(steps + 3.0)).rgb * 255.0 + 0.5);
        float row = dot(bytes, vec3(1.0, 256.0, 65536.0));
        float line = floor((row + 0.5) / celdyeLayout.x);
        entryAt = (vec2((row - line * celdyeLayout.x) * celdyeLayout.y + texel.r * 255.0, line) + 0.5) * celdyeLayout.zw;
        level = vec3(1.0);
    }
#endif
    vec4 color = texture2D(celdyeRows, entryAt);
    color.a *= texel.a;
#ifdef CELDYE_DIRECT
    vec4 straight = vec4(texel.rgb / max(texel.a, 0.0001), texel.a);
    vec4 transformed = clamp(straight * celdyeNumbers(0.0) + celdyeNumbers(2.0), 0.0, 1.0) * sign(texel.a);
    if (abs(source - 1.0) < 0.5) color = transformed;
#endif
    color *= celdyeColor;
#ifdef CELDYE_LAMPS
    color.rgb = min(color.rgb * level, 1.0);
#endif
#ifdef CELDYE_SHADE
    bool hasIndex = source < 0.5 || abs(source - 2.0) < 0.5;
    float index = hasIndex ? floor(texture2D(celdyeIndices, entryAt).r * 255.0 + 0.5) : -1.0;
    color = clamp(shade(color, index, celdyeWorld), 0.0, 1.0) * sign(color.a);
#endif
    celdyeOut = vec4(color.rgb * color.a, color.a);
}
