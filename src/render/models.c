#include "render/models.h"

static const Attribute attributes[] = {
    {3, GL_FLOAT, false, offsetof(Model, axes[0])},        {3, GL_FLOAT, false, offsetof(Model, axes[1])},
    {3, GL_FLOAT, false, offsetof(Model, axes[2])},        {3, GL_FLOAT, false, offsetof(Model, centre)},
    {3, GL_FLOAT, false, offsetof(Model, repeat)},         {4, GL_UNSIGNED_BYTE, true, offsetof(Model, colour)},
    {4, GL_UNSIGNED_BYTE, false, offsetof(Model, finish)}, {0},
};

ModelPass models_create(Arena *arena, const char *defines, int segments, Buffer *log) {
    ModelPass pass = {.arena = arena};
    pass.plain = gl_program("model", "model", defines, log);
    pass.textured = gl_program("model", "model", arena_format(arena, "%s#define TEXTURED\n", defines), log);
    pass.depth_only = gl_program("model", "model", arena_format(arena, "%s#define DEPTH_ONLY\n", defines), log);
    pass.from_sun =
        gl_program("model", "model", arena_format(arena, "%s#define DEPTH_ONLY\n#define FROM_SUN\n", defines), log);
    pass.stream = stream_create();
    pass.meshes = meshes_create(COUNT_OF(attributes) - 1, segments);
    return pass;
}

void models_destroy(ModelPass *pass) {
    gl.DeleteProgram(pass->plain);
    gl.DeleteProgram(pass->textured);
    gl.DeleteProgram(pass->depth_only);
    gl.DeleteProgram(pass->from_sun);
    stream_destroy(&pass->stream);
    meshes_destroy(&pass->meshes);
}

static bool is_within(const Model *model, const Frustum *frustum) {
    Mat3 half = {vec3_scale(to_vec3(model->axes[0]), 0.5), vec3_scale(to_vec3(model->axes[1]), 0.5),
                 vec3_scale(to_vec3(model->axes[2]), 0.5)};
    return frustum_sees(frustum, to_vec3(model->centre), &half);
}

// A Shell sort, because the C library's qsort may allocate.
static void sort_keys(uint64_t *keys, int count) {
    for (int gap = count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
        for (int i = gap; i < count; i++) {
            uint64_t key = keys[i];
            int at = i;
            for (; at >= gap && keys[at - gap] > key; at -= gap) {
                keys[at] = keys[at - gap];
            }
            keys[at] = key;
        }
    }
}

static void sort_models(ModelPass *pass, const Frame *frame) {
    sort_keys(pass->order.items, pass->order.count);
    pass->sorted.count = 0;
    for (int i = 0; i < pass->order.count; i++) {
        LIST_PUSH(pass->arena, pass->sorted, frame->models.items[(uint32_t)pass->order.items[i]]);
    }
    stream_fill(&pass->stream, pass->sorted.items, (size_t)pass->sorted.count * sizeof(Model));
}

// With no `program`, each batch gets the one that shades it.
static void draw_range(ModelPass *pass, int from, int to, GLuint program, const GLuint *textures) {
    gl.BindVertexArray(pass->stream.array);
    gl.BindBuffer(GL_ARRAY_BUFFER, pass->stream.buffer);
    for (int end = from; from < to; from = end) {
        const Model *first = &pass->sorted.items[from];
        while (end < to && pass->order.items[end] >> 48 == pass->order.items[from] >> 48) {
            end++;
        }
        if (textures && first->texture) {
            gl_bind_texture(UNIT_PICTURE, textures[first->texture - 1]);
        }
        GLuint shaded = first->texture ? pass->textured : pass->plain;
        gl.UseProgram(program ? program : shaded);
        gl_attributes(attributes, 0, sizeof(Model), (size_t)from * sizeof(Model), 1);
        meshes_draw(&pass->meshes, (Mesh)first->mesh, end - from);
    }
}

static void draw_depth(ModelPass *pass, const Frame *frame, const Lens *lens, bool from_sun) {
    pass->order.count = 0;
    for (int i = 0; i < frame->models.count; i++) {
        const Model *model = &frame->models.items[i];
        bool is_left_out =
            from_sun ? model->flags & MODEL_NO_SHADOW : (model->unseen_by & lens->bit) || model->finish == FINISH_GLASS;
        if (!is_left_out && is_within(model, from_sun ? &lens->sunlit : &lens->seen)) {
            LIST_PUSH(pass->arena, pass->order, (uint64_t)model->mesh << 48 | (uint32_t)i);
        }
    }
    sort_models(pass, frame);
    draw_range(pass, 0, pass->sorted.count, from_sun ? pass->from_sun : pass->depth_only, NULL);
}

void models_draw_shadows(ModelPass *pass, const Frame *frame, const Lens *lens) {
    draw_depth(pass, frame, lens, true);
}

void models_draw_depth(ModelPass *pass, const Frame *frame, const Lens *lens) {
    gl.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_depth(pass, frame, lens, false);
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void models_gather(ModelPass *pass, const Frame *frame, const Lens *lens) {
    pass->order.count = pass->first_glass = 0;
    for (int i = 0; i < frame->models.count; i++) {
        const Model *model = &frame->models.items[i];
        if ((model->unseen_by & lens->bit) || !is_within(model, &lens->seen)) {
            continue;
        }
        // Glass blends, so it goes from far to near. The rest keep their order, so that faces that lie in
        // one plane do not swap as the camera moves.
        bool is_glass = model->finish == FINISH_GLASS;
        uint64_t batch = (uint64_t)is_glass << 15 | (uint64_t)model->texture << 2 | model->mesh;
        uint64_t distance = (uint64_t)lesser(vec3_distance(to_vec3(model->centre), lens->eye) * 8, UINT16_MAX);
        LIST_PUSH(pass->arena, pass->order, batch << 48 | (is_glass ? UINT16_MAX - distance : 0) << 32 | (uint32_t)i);
        pass->first_glass += !is_glass;
        pass->any_neon |= model->finish == FINISH_NEON;
    }
    sort_models(pass, frame);
}

void models_draw_opaque(ModelPass *pass, const GLuint *textures) {
    draw_range(pass, 0, pass->first_glass, 0, textures);
}

void models_draw_glass(ModelPass *pass, const GLuint *textures) {
    draw_range(pass, pass->first_glass, pass->sorted.count, 0, textures);
}
