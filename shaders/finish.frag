#version 120
// Lays a finished picture on a target of its own size, as an sf::Sprite of it would lie: with straight alpha, for the
// game's own blend mode to act on. Pixels that nothing was drawn on are left alone, whatever that mode is.

uniform sampler2D picture;  // Premultiplied.
uniform vec2 pictureSize;

void main() {
    vec4 texel = texture2D(picture, gl_FragCoord.xy / pictureSize);
    if (texel.a == 0.0) discard;
    vec3 color = texel.rgb / texel.a;
#ifdef CELDYE_SRGB
    color = celdyeLinear(color);
#endif
    gl_FragColor = vec4(color, texel.a);
}
