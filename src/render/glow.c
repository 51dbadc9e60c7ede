#include "render/glow.h"

#include "base/maths.h"

GlowPass glow_create(const char *defines, Buffer *log) {
    GlowPass pass = {0};
    pass.from_scene = gl_program("screen", "glow", arena_format(log->arena, "%s#define FROM_SCENE\n", defines), log);
    pass.blur = gl_program("screen", "glow", defines, log);
    pass.finish = gl_program("screen", "finish", defines, log);
    return pass;
}

void glow_destroy(GlowPass *pass) {
    gl.DeleteProgram(pass->from_scene);
    gl.DeleteProgram(pass->blur);
    gl.DeleteProgram(pass->finish);
    for (int i = 0; i < GLOW_STEPS; i++) {
        target_destroy(&pass->steps[i]);
    }
}

void glow_resize(GlowPass *pass, int width, int height) {
    for (int i = 0; i < GLOW_STEPS; i++) {
        target_destroy(&pass->steps[i]);
        pass->steps[i] = target_create(max_int(width >> (i + 2), 1), max_int(height >> (i + 2), 1), 1, false);
    }
}

static void filter(GLuint program, const Target *from, const Target *to) {
    target_use(to);
    gl.UseProgram(program);
    gl_bind_texture(UNIT_PICTURE, from->texture);
    gl_draw_strips(3, 1);
}

void glow_draw(const GlowPass *pass, const Target *scene, const Target *out) {
    gl_bind_texture(UNIT_HALO, 0);
    filter(pass->from_scene, scene, &pass->steps[0]);
    for (int i = 1; i < GLOW_STEPS; i++) {
        filter(pass->blur, &pass->steps[i - 1], &pass->steps[i]);
    }
    gl.Enable(GL_BLEND);
    gl.BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (int i = GLOW_STEPS - 1; i > 0; i--) {
        filter(pass->blur, &pass->steps[i], &pass->steps[i - 1]);
    }
    gl.Disable(GL_BLEND);
    gl_bind_texture(UNIT_HALO, pass->steps[0].texture);
    filter(pass->finish, scene, out);
}
