#include "games/qix/route.h"

#include "base/maths.h"

#include <limits.h>
#include <stdlib.h>

static bool set_out(const Route *route, const Round *round, const Shore *shore, int seat, Voyage *voyage) {
    const Fencer *fencer = &round->fencers[seat];
    *voyage = (Voyage){0};
    if (route->leg_count == 0) {
        return false;
    }
    if (fencer->trail > 0) {
        voyage->from = shore_place(shore, round, fencer->take_off);
        voyage->bends[0] = fencer->position;
        return route->legs[0].way != direction_opposite(fencer->heading);
    }
    if (!field_is_inner(round, route->take_off, route->legs[0].way) || field_is_free(round, route->take_off)) {
        return false;
    }
    voyage->from = shore_place(shore, round, route->take_off);
    voyage->walk = shore_distance(shore, shore_place(shore, round, fencer->position), voyage->from);
    voyage->time = abs(voyage->walk);
    voyage->bends[0] = route->take_off;
    return true;
}

static bool is_on_leg(Corner at, Corner from, Corner to) {
    return at.x == clamp_int(at.x, min_int(from.x, to.x), max_int(from.x, to.x)) &&
           at.y == clamp_int(at.y, min_int(from.y, to.y), max_int(from.y, to.y));
}

// Only a fourth leg can meet an earlier one, and that is the first.
static bool crosses_itself(const Voyage *voyage, Corner at) {
    return voyage->leg_count == MOST_LEGS - 1 && is_on_leg(at, voyage->bends[0], voyage->bends[1]);
}

bool route_follow(const Route *route, const Round *round, const Shore *shore, int seat, Voyage *voyage) {
    if (!set_out(route, round, shore, seat, voyage)) {
        return false;
    }
    Corner at = voyage->bends[0];
    int swept = round->fencers[seat].swept;
    for (bool is_closed = false; !is_closed;) {
        Leg leg = route->legs[voyage->leg_count];
        int sides = voyage->leg_count == route->leg_count - 1 ? INT_MAX : leg.sides;
        for (; sides > 0 && !is_closed; sides--) {
            swept += side_sweep(at, leg.way);
            at = corner_along(at, leg.way, 1);
            voyage->time++;
            is_closed = !field_is_inner(round, at, leg.way);
            int owner = field_marked_by(round, at);
            if (owner == seat || (!is_closed && crosses_itself(voyage, at))) {
                return false;
            }
            if (owner != NOBODY && voyage->cut_times[owner] == 0) {
                voyage->cut_times[owner] = voyage->time;
            }
        }
        voyage->bends[++voyage->leg_count] = at;
    }
    voyage->to = shore_place(shore, round, at);
    voyage->bay = shore_bay(shore, voyage->from, voyage->to, swept);
    return true;
}

void route_advance(Route *route) {
    if (route->leg_count > 1 && --route->legs[0].sides == 0) {
        route->leg_count--;
        for (int i = 0; i < route->leg_count; i++) {
            route->legs[i] = route->legs[i + 1];
        }
    }
}

int voyage_distance(const Voyage *voyage, Corner from) {
    int least = INT_MAX;
    for (int i = 0; i < voyage->leg_count; i++) {
        Corner a = voyage->bends[i];
        Corner b = voyage->bends[i + 1];
        int across = abs(from.x - clamp_int(from.x, min_int(a.x, b.x), max_int(a.x, b.x)));
        int down = abs(from.y - clamp_int(from.y, min_int(a.y, b.y), max_int(a.y, b.y)));
        least = min_int(least, across + down);
    }
    return least;
}
