// Draws what lies flat over the picture: each viewport's fade, then the frame's marks.
#pragma once

#include "frame/frame.h"
#include "render/gl.h"

// A software renderer pays for every branch of a shader at every pixel, so the costly kinds have programs of their own.
typedef enum MarkFamily { MARKS_PLAIN, MARKS_CURVED, MARKS_PICTURED, MARKS_WOVEN, MARK_FAMILIES } MarkFamily;

typedef struct MarkPass {
    Arena *arena;
    GLuint programs[MARK_FAMILIES], atlas;
    GLint window_uniforms[MARK_FAMILIES];
    int font_edition;
    Stream stream;
    LIST(struct MarkInstance) instances;
} MarkPass;

MarkPass marks_create(Arena *arena, const char *defines, Buffer *log);
void marks_destroy(MarkPass *pass);
void marks_draw(MarkPass *pass, const Frame *frame);
