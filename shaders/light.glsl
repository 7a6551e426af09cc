// Goes before scene.frag for a scene that is lit. CELDYE_LAMPS is how many lights there is room for.
// runtime/light/rig.cpp does the same on the CPU.

// The ambient and the grain. Then for each light its position, height and one over its radius squared; and its colour.
// Those past the last have no colour. In the ramp mode all colours are greys.
uniform vec4 celdyeLight[1 + 2 * CELDYE_LAMPS];

#ifdef CELDYE_CARRIED
flat varying vec4 celdyeCarried[CELDYE_CARRIED];
#define celdyeLightAt(i) ((i) < CELDYE_CARRIED ? celdyeCarried[(i) % CELDYE_CARRIED] : celdyeLight[i])
#else
#define celdyeLightAt(i) celdyeLight[i]
#endif

// `facet` is a normal's x and y on its image, and a glow. `axes` say where that image's x and y point in the world.
vec3 celdyeLevel(vec2 position, vec3 facet, vec4 axes) {
    vec2 at = (floor(position / celdyeLightAt(0).w) + 0.5) * celdyeLightAt(0).w;
    vec2 own = (facet.xy * 255.0 - 128.0) / 127.0;
    vec2 slope = own.x * axes.xy + own.y * axes.zw;
    vec3 normal = vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.0)));
    vec3 level = celdyeLightAt(0).rgb;
    for (int i = 0; i < CELDYE_LAMPS; ++i) {
        vec4 lamp = celdyeLightAt(1 + 2 * i);
#ifdef CELDYE_RAMPS
        vec3 color = celdyeLightAt(2 + 2 * i).rrr;
#else
        vec3 color = celdyeLightAt(2 + 2 * i).rgb;
#endif
#ifdef CELDYE_SHADE
        if (color == vec3(0.0)) break;
#endif
        vec2 to = lamp.xy - at;
        float squared = dot(to, to);
        float facing = max(dot(vec3(to, lamp.z), normal), 0.0);
        level += color * (facing * max(1.0 - squared * lamp.w, 0.0) * inversesqrt(squared + (lamp.z * lamp.z + 1e-6)));
    }
    return max(level, facet.z);
}

// How far along its ramp light moves a pixel.
float celdyeSteps(vec3 level) { return clamp(floor(level.r * 4.0 - 3.5), -3.0, 1.0); }
