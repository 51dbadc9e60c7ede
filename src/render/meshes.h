// The four shapes that every model is drawn with, in one pair of buffers.
#pragma once

#include "frame/frame.h"
#include "render/gl.h"

typedef struct Meshes {
    GLuint buffers[2]; // vertices, indices
    int first_index[MESH_COUNT + 1];
} Meshes;

// Attaches them to the bound vertex array, from attribute `first` on. A sphere gets `segments` sides.
Meshes meshes_create(GLuint first, int segments);
void meshes_destroy(Meshes *meshes);
void meshes_draw(const Meshes *meshes, Mesh mesh, int instances);
