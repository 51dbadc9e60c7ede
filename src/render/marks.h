// Draws what lies flat over the picture: each viewport's fade, then the frame's marks. Decals are marks too.
#pragma once

#include "frame/frame.h"
#include "render/gl.h"

// A software renderer pays for every branch of a shader at every pixel, so the costly kinds have programs of their own.
typedef enum MarkFamily { MARKS_PLAIN, MARKS_CURVED, MARKS_PICTURED, MARKS_WOVEN, MARK_FAMILIES } MarkFamily;

typedef struct MarkPass {
    Arena *arena;
    struct MarkProgram {
        GLuint name;
        GLint surface; // the uniform that says what they lie on
    } flat[MARK_FAMILIES], in_world[MARK_FAMILIES];
    GLuint atlas;
    int font_edition;
    Stream stream;
    LIST(struct MarkInstance) instances;
} MarkPass;

MarkPass marks_create(Arena *arena, const char *defines, Buffer *log);
void marks_destroy(MarkPass *pass);
// Into the viewport that is being drawn, behind whatever is nearer. Blending must be on.
void marks_draw_decals(MarkPass *pass, const Frame *frame, int viewport);
void marks_draw(MarkPass *pass, const Frame *frame);
