#include "games/qix/outlook.h"

#include "base/maths.h"

#include <limits.h>
#include <stdlib.h>

// These were set by playing bots against each other; bench/qix.c shows the effect of a change.
#define ODDS_OF_GOING_STRAIGHT 0.6
#define ODDS_OF_A_TURN 0.25
#define LEAST_RISK 0.12        // of a trail that a rival can just reach
#define ODDS_OF_A_LATE_CUT 0.3 // on a rival who could just close first
#define STAKE_SHARE 0.6        // of the open ground
#define BOUNTY_SHARE 0.6

static int corner_distance(Corner a, Corner b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// With no trail, this is the player's position.
static Corner nearest_on_trail(const Round *round, int seat, Corner to) {
    Corner nearest = round->fencers[seat].position;
    Corner at = round->fencers[seat].take_off;
    for (int i = 0; i < round->fencers[seat].trail; i++) {
        at = round_trail_next(round, seat, at);
        nearest = corner_distance(at, to) < corner_distance(nearest, to) ? at : nearest;
    }
    return nearest;
}

static int place_of(const Round *round, const Shore *shore, int seat) {
    const Fencer *fencer = &round->fencers[seat];
    return shore_place(shore, round, fencer->trail > 0 ? fencer->take_off : fencer->position);
}

static Rival size_up(const Round *round, const Shore *shore, int seat, int own_seat) {
    const Fencer *fencer = &round->fencers[seat];
    Rival rival = {seat, fencer->position, place_of(round, shore, seat), .reach = INT_MAX, .escape = round->side};
    if (round->fencers[own_seat].trail > 0) {
        rival.reach = corner_distance(nearest_on_trail(round, own_seat, rival.position), rival.position);
    }
    rival.quarry = nearest_on_trail(round, seat, round->fencers[own_seat].position);
    for (Direction way = 0; way < GO_NOWHERE && fencer->trail > 0; way++) {
        Voyage voyage;
        if (route_follow(&(Route){.leg_count = 1, .legs = {{way, 0}}}, round, shore, seat, &voyage)) {
            rival.escape = min_int(rival.escape, voyage.time);
            rival.threats[rival.threat_count++] =
                (Threat){voyage.bay, voyage.time, way == fencer->heading ? ODDS_OF_GOING_STRAIGHT : ODDS_OF_A_TURN};
        }
    }
    return rival;
}

Outlook outlook_take(const Round *round, const Shore *shore, int seat, Temper temper) {
    Outlook outlook = {shore, temper, place_of(round, shore, seat), .horizon = shore->length / 4.0};
    outlook.steps_left = round->tick_limit / round->ticks_per_step - round->tick / round->ticks_per_step;
    for (int other = 0; other < round->seats; other++) {
        if (other != seat && round->fencers[other].fate == FATE_ALIVE) {
            outlook.rivals[outlook.rival_count++] = size_up(round, shore, other, seat);
        }
    }
    outlook.stake = STAKE_SHARE * round->open;
    outlook.bounty = temper.malice * BOUNTY_SHARE * round->open / max_int(outlook.rival_count, 1);
    return outlook;
}

// That a rival `reach` steps from a trail cuts it in the `time` that it stays open.
static double odds_of_being_cut(int reach, int time) {
    return reach >= time ? 0 : lerp(LEAST_RISK, 1, (double)(time - reach) / time);
}

// Where on the shore the bot, or its trail, will be rooted after `time` steps.
static int place_at(const Outlook *outlook, const Voyage *voyage, int time) {
    if (time < abs(voyage->walk)) {
        return shore_along(outlook->shore, outlook->place, voyage->walk < 0 ? -time : time);
    }
    return time < voyage->time ? voyage->from : voyage->to;
}

static double odds_of_being_buried(const Outlook *outlook, const Voyage *voyage, const Rival *rival) {
    int cut_time = voyage->cut_times[rival->seat];
    double odds = 0;
    for (int i = 0; i < rival->threat_count; i++) {
        const Threat *threat = &rival->threats[i];
        bool is_foiled = cut_time > 0 && cut_time < threat->time;
        if (!is_foiled && shore_bay_holds(outlook->shore, threat->bay, place_at(outlook, voyage, threat->time))) {
            odds = greater(odds, threat->odds);
        }
    }
    return odds;
}

static double odds_of_cutting(const Rival *rival, int cut_time) {
    if (cut_time == 0) {
        return 0;
    }
    double lead = (double)rival->escape / cut_time;
    return cut_time < rival->escape ? 1 : ODDS_OF_A_LATE_CUT * lead * lead;
}

double outlook_worth(const Outlook *outlook, const Voyage *voyage) {
    int walk = abs(voyage->walk);
    double survival = 1;
    double kills = 0;
    for (int i = 0; i < outlook->rival_count; i++) {
        const Rival *rival = &outlook->rivals[i];
        int reach = min_int(rival->reach, voyage_distance(voyage, rival->position));
        int cut_time = voyage->cut_times[rival->seat];
        double cutting = odds_of_cutting(rival, cut_time);
        // A rival who is cut is a danger only until then, and only if it turns to meet the bot.
        double in_a_duel = odds_of_being_cut(rival->reach, cut_time - walk + 1);
        if (cut_time > 0 && reach <= 2) {
            in_a_duel = greater(in_a_duel, ODDS_OF_A_TURN);
        }
        double cut = lerp(odds_of_being_cut(reach, voyage->time - walk), in_a_duel, cutting);
        survival *= 1 - outlook->temper.caution * cut;
        survival *= 1 - outlook->temper.wariness * odds_of_being_buried(outlook, voyage, rival);
        bool buries = shore_bay_holds(outlook->shore, voyage->bay, rival->place);
        kills += greater(cutting, buries ? (1 - cut) / (1 + walk) : 0);
    }
    double cells = voyage->time <= outlook->steps_left ? voyage->bay.cells : 0;
    double gain = cells * outlook->horizon / (voyage->time + outlook->horizon / 8) + kills * outlook->bounty;
    return survival * gain - (1 - survival) * outlook->stake;
}
