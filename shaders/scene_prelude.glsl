// Goes before scene.vert and scene.frag, so that they read alike in GLSL 1.20, 3.30 and ES 3.00.
#if __VERSION__ < 300
// The extension reserves words that a game's own GLSL 1.20 is free to use.
#if defined(GL_EXT_gpu_shader4) && !defined(CELDYE_SHADE)
#extension GL_EXT_gpu_shader4 : enable
#define CELDYE_CONSTANT flat
#else
#define CELDYE_CONSTANT
#endif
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
