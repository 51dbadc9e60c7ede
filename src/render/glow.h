// The halo around neon: what glows is shrunk in steps and enlarged again, which blurs it widely for little work.
#pragma once

#include "render/gl.h"

enum { GLOW_STEPS = 4 };

typedef struct GlowPass {
    GLuint from_scene, blur, finish;
    Target steps[GLOW_STEPS];
} GlowPass;

GlowPass glow_create(const char *defines, Buffer *log);
void glow_destroy(GlowPass *pass);
void glow_resize(GlowPass *pass, int width, int height);

// Draws the scene with its glow. The scene's alpha says how much each pixel glows.
void glow_draw(const GlowPass *pass, const Target *scene, const Target *out);
