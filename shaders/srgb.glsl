// Goes after a fragment shader's #version line, for a target that encodes to sRGB whatever is drawn on it.
#define CELDYE_SRGB

vec3 celdyeLinear(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}
