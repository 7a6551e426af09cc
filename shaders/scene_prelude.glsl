// Goes before scene.vert and scene.frag, so that they read alike in GLSL 1.20, 3.30 and ES 3.00.
#if __VERSION__ < 300
#define CELDYE_CONSTANT
#define celdyeOut gl_FragColor
#else
precision highp float;
precision highp sampler2D;
#define CELDYE_CONSTANT flat
#define texture2D texture
#ifdef CELDYE_FRAGMENT
#define varying in
out vec4 celdyeOut;
#else
#define attribute in
#define varying out
#endif
#endif
