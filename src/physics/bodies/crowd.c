#include "physics/bodies/crowd.h"

void crowd_fill(Crowd *crowd, const Box boxes[], int count) {
    crowd->first = 0;
    crowd->count = (count + LANES - 1) / LANES;
    for (int i = 0; i < crowd->count; i++) {
        Packed min[LANES];
        Packed max[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            Box box = i * LANES + lane < count ? boxes[i * LANES + lane] : BOX_EMPTY;
            min[lane] = pack(box.min);
            max[lane] = pack(box.max);
        }
        crowd->boxes[i].min = wide3_gather(min[0], min[1], min[2], min[3]);
        crowd->boxes[i].max = wide3_gather(max[0], max[1], max[2], max[3]);
    }
}

void crowd_remove(Crowd *crowd, int body) {
    crowd->boxes[body / LANES].min.x[body % LANES] = INFINITY;
    while (crowd->first < crowd->count && !wide_any(crowd->boxes[crowd->first].min.x < INFINITY)) {
        crowd->first++;
    }
}

int crowd_find(const Crowd *crowd, const Box *region, int found[MAX_BODIES + 1]) {
    Packed min = pack(region->min);
    Packed max = pack(region->max);
    int count = 0;
    for (int i = crowd->first; i < crowd->count; i++) {
        const struct CrowdBoxes *boxes = &crowd->boxes[i];
        WideMask overlaps = (boxes->min.x <= max[0]) & (boxes->min.y <= max[1]) & (boxes->min.z <= max[2]) &
                            (boxes->max.x >= min[0]) & (boxes->max.y >= min[1]) & (boxes->max.z >= min[2]);
        for (int lane = 0; wide_any(overlaps) && lane < LANES; lane++) {
            found[count] = i * LANES + lane;
            count -= overlaps[lane];
        }
    }
    return count;
}
