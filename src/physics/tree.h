// A tree of boxes that finds those in a region without looking at the rest.
#pragma once

#include "base/arena.h"
#include "base/maths.h"

typedef struct TreeItem {
    Box bounds;
    int index;
} TreeItem;

// Nodes are stored parents first, each with where its subtree ends, so a search needs no stack.
typedef struct Tree {
    struct TreeNode *nodes;
    int count, capacity;
} Tree;

// Reorders `items`.
Tree tree_build(Arena *arena, TreeItem *items, int count);

// The same, in the room that the tree has if that is enough.
void tree_rebuild(Arena *arena, Tree *tree, TreeItem *items, int count);

// Fills `part` with the items that overlap `region`, side by side. While they are few, it is the quicker to search
// there.
void tree_extract(Arena *arena, const Tree *tree, const Box *region, Tree *part);

// The index of the next item that overlaps `region`, or -1 at the end. `*node` starts at 0.
int tree_next(const Tree *tree, const Box *region, int *node);
