#include "render/marks.h"

typedef struct MarkInstance {
    float rect[4], edge[4], cel[4], form[4];
    Rgba colour;
} MarkInstance;

static const Attribute attributes[] = {
    {4, GL_FLOAT, false, offsetof(MarkInstance, rect)},          {4, GL_FLOAT, false, offsetof(MarkInstance, edge)},
    {4, GL_FLOAT, false, offsetof(MarkInstance, cel)},           {4, GL_FLOAT, false, offsetof(MarkInstance, form)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(MarkInstance, colour)}, {0},
};

MarkPass marks_create(Arena *arena, const char *defines, Buffer *log) {
    static const char *const names[MARK_FAMILIES] = {"PLAIN", "CURVED", "PICTURED", "WOVEN"};
    MarkPass pass = {.arena = arena};
    for (int i = 0; i < MARK_FAMILIES; i++) {
        pass.programs[i] = gl_program("mark", "mark", arena_format(arena, "%s#define %s\n", defines, names[i]), log);
        pass.window_uniforms[i] = gl.GetUniformLocation(pass.programs[i], "window");
    }
    pass.atlas = gl_texture(GL_R8, FONT_ATLAS_SIDE, FONT_ATLAS_SIDE, NULL, GL_NEAREST);
    pass.stream = stream_create();
    return pass;
}

void marks_destroy(MarkPass *pass) {
    for (int i = 0; i < MARK_FAMILIES; i++) {
        gl.DeleteProgram(pass->programs[i]);
    }
    gl.DeleteTextures(1, &pass->atlas);
    stream_destroy(&pass->stream);
}

static void add_mark(MarkPass *pass, const Mark *mark) {
    LIST_PUSH(
        pass->arena, pass->instances,
        (MarkInstance){{(float)mark->rect.x, (float)mark->rect.y, (float)mark->rect.width, (float)mark->rect.height},
                       {mark->radius, mark->softness, mark->outline, mark->angle},
                       {(float)mark->cel.offset, (float)mark->cel.width, (float)mark->cel.height, (float)mark->kind},
                       {mark->halo, mark->shine, mark->kind == MARK_ARC ? mark->sweep : mark->apex, mark->taper},
                       mark->colour});
}

static MarkFamily family_of(const MarkInstance *instance) {
    switch ((MarkKind)instance->cel[3]) {
    case MARK_CEL:
    case MARK_PHOTO:
        return MARKS_PICTURED;
    case MARK_ARC:
    case MARK_ELLIPSE:
    case MARK_TRIANGLE:
        return MARKS_CURVED;
    case MARK_CLOTH:
        return MARKS_WOVEN;
    default:
        return MARKS_PLAIN;
    }
}

// One call for each run of marks of one family.
static void draw_runs(const MarkPass *pass, const Frame *frame) {
    for (int from = 0, end = 0; from < pass->instances.count; from = end) {
        MarkFamily family = family_of(&pass->instances.items[from]);
        while (end < pass->instances.count && family_of(&pass->instances.items[end]) == family) {
            end++;
        }
        gl.UseProgram(pass->programs[family]);
        gl.Uniform2f(pass->window_uniforms[family], (float)frame->width, (float)frame->height);
        gl_attributes(attributes, 0, sizeof(MarkInstance), (size_t)from * sizeof(MarkInstance), 1);
        gl_draw_strips(4, end - from);
    }
}

void marks_draw(MarkPass *pass, const Frame *frame) {
    pass->instances.count = 0;
    for (int i = 0; i < frame->viewport_count; i++) {
        if (frame->viewports[i].fade > 0) {
            add_mark(pass,
                     &(Mark){MARK_BOX, frame->viewports[i].rect, rgba(0, frame->viewports[i].fade), .softness = 1});
        }
    }
    for (int i = 0; i < frame->marks.count; i++) {
        add_mark(pass, &frame->marks.items[i]);
    }
    if (pass->instances.count == 0) {
        return;
    }
    gl_bind_texture(UNIT_PICTURE, pass->atlas);
    if (pass->font_edition != frame->font->edition) {
        pass->font_edition = frame->font->edition;
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, FONT_ATLAS_SIDE, FONT_ATLAS_SIDE, GL_RED, GL_UNSIGNED_BYTE,
                         frame->font->atlas);
    }
    stream_fill(&pass->stream, pass->instances.items, (size_t)pass->instances.count * sizeof(MarkInstance));
    gl.Enable(GL_BLEND);
    // The shader multiplies by alpha itself, so that a glow can add light and hide nothing.
    gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_runs(pass, frame);
    gl.Disable(GL_BLEND);
}
