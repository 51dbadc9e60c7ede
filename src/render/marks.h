// Draws what lies flat over the picture, in one call: each viewport's fade, then the frame's marks.
#pragma once

#include "frame/frame.h"
#include "render/gl.h"

typedef struct MarkPass {
    Arena *arena;
    GLuint program, atlas;
    GLint window_uniform;
    int font_edition;
    Stream stream;
    LIST(struct MarkInstance) instances;
} MarkPass;

MarkPass marks_create(Arena *arena, const char *defines, Buffer *log);
void marks_destroy(MarkPass *pass);
void marks_draw(MarkPass *pass, const Frame *frame);
