#include "physics/tree.h"

#include <stdlib.h>

typedef struct TreeNode {
    Box bounds;
    int index; // -1 for a branch
    int end;
} TreeNode;

// Ties go by index, so every C library's qsort builds the same tree.
static int compare_along(const TreeItem *a, const TreeItem *b, Axis axis) {
    double difference = vec3_get(vec3_sub(box_centre(a->bounds), box_centre(b->bounds)), axis);
    return difference == 0 ? a->index - b->index : (difference > 0) - (difference < 0);
}

static int compare_x(const void *a, const void *b) {
    return compare_along(a, b, AXIS_X);
}

static int compare_y(const void *a, const void *b) {
    return compare_along(a, b, AXIS_Y);
}

static int compare_z(const void *a, const void *b) {
    return compare_along(a, b, AXIS_Z);
}

static void add_subtree(Tree *tree, TreeItem *items, int count) {
    TreeNode *node = &tree->nodes[tree->count++];
    *node = (TreeNode){BOX_EMPTY, count == 1 ? items[0].index : -1, tree->count + 2 * (count - 1)};
    Box centres = BOX_EMPTY;
    for (int i = 0; i < count; i++) {
        Vec3 centre = box_centre(items[i].bounds);
        centres = box_union(centres, (Box){centre, centre});
        node->bounds = box_union(node->bounds, items[i].bounds);
    }
    if (count == 1) {
        return;
    }
    Vec3 spread = box_half(centres);
    int (*along_longest)(const void *, const void *) = spread.x >= spread.z ? compare_x : compare_z;
    qsort(items, (size_t)count, sizeof *items, spread.y > greater(spread.x, spread.z) ? compare_y : along_longest);
    add_subtree(tree, items, count / 2);
    add_subtree(tree, items + count / 2, count - count / 2);
}

void tree_rebuild(Arena *arena, Tree *tree, TreeItem *items, int count) {
    if (tree->capacity < 2 * count) {
        tree->capacity = 2 * max_int(count, tree->capacity);
        tree->nodes = ARENA_ARRAY(arena, TreeNode, tree->capacity);
    }
    tree->count = 0;
    if (count > 0) {
        add_subtree(tree, items, count);
    }
}

Tree tree_build(Arena *arena, TreeItem *items, int count) {
    Tree tree = {0};
    tree_rebuild(arena, &tree, items, count);
    return tree;
}

int tree_next(const Tree *tree, const Box *region, int *node) {
    for (int at = *node; at < tree->count;) {
        const TreeNode *candidate = &tree->nodes[at];
        if (!box_overlaps(&candidate->bounds, region)) {
            at = candidate->end;
        } else if (candidate->index < 0) {
            at++;
        } else {
            *node = at + 1;
            return candidate->index;
        }
    }
    *node = tree->count;
    return -1;
}
