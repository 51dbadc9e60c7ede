#include "physics/tree.h"

typedef struct TreeNode {
    Box bounds;
    int index; // -1 for a branch
    int end;
} TreeNode;

static inline double twice_centre(const Box *box, Axis axis) {
    return axis == AXIS_X   ? box->min.x + box->max.x
           : axis == AXIS_Y ? box->min.y + box->max.y
                            : box->min.z + box->max.z;
}

// Ties go by index.
static inline bool comes_before(const TreeItem *a, const TreeItem *b, Axis axis) {
    double first = twice_centre(&a->bounds, axis);
    double second = twice_centre(&b->bounds, axis);
    return first == second ? a->index < b->index : first < second;
}

// Puts the first half of the items before the rest, by Hoare's selection. Moving bodies get a new tree in every
// tick, and qsort would both take longer and allocate.
static void halve(TreeItem *items, int count, Axis axis) {
    int middle = count / 2;
    for (int low = 0, high = count - 1; low < high;) {
        TreeItem pivot = items[middle];
        int left = low;
        int right = high;
        while (left <= right) {
            if (comes_before(&items[left], &pivot, axis)) {
                left++;
            } else if (comes_before(&pivot, &items[right], axis)) {
                right--;
            } else {
                TreeItem swapped = items[left];
                items[left++] = items[right];
                items[right--] = swapped;
            }
        }
        low = right < middle ? left : low;
        high = middle < left ? right : high;
    }
}

static void add_subtree(Tree *tree, TreeItem *items, int count) {
    TreeNode *node = &tree->nodes[tree->count++];
    *node = (TreeNode){items[0].bounds, count == 1 ? items[0].index : -1, tree->count + 2 * (count - 1)};
    if (count == 1) {
        return;
    }
    Box centres = BOX_EMPTY;
    for (int i = 0; i < count; i++) {
        Vec3 centre = box_centre(items[i].bounds);
        centres = box_union(centres, (Box){centre, centre});
    }
    Vec3 spread = box_half(centres);
    Axis longest = spread.x >= spread.z ? AXIS_X : AXIS_Z;
    halve(items, count, spread.y > greater(spread.x, spread.z) ? AXIS_Y : longest);
    add_subtree(tree, items, count / 2);
    add_subtree(tree, items + count / 2, count - count / 2);
    node->bounds = box_union(node[1].bounds, tree->nodes[node[1].end].bounds);
}

void tree_rebuild(Arena *arena, Tree *tree, TreeItem *items, int count) {
    if (!tree->nodes || tree->capacity < 2 * count) {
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

void tree_extract(Arena *arena, const Tree *tree, const Box *region, Tree *part) {
    part->count = 0;
    for (int node = 0; tree_next(tree, region, &node) >= 0; part->count++) {
        if (part->count == part->capacity) {
            part->nodes = list_grow(arena, part->nodes, part->count, &part->capacity, sizeof(TreeNode));
        }
        part->nodes[part->count] = tree->nodes[node - 1];
        part->nodes[part->count].end = part->count + 1;
    }
}
