// What a bot makes of its rivals when it looks at them, and what a voyage is worth in that light.
#pragma once

#include "games/qix/route.h"

// How a bot weighs things. Each is from 0 to 1.
typedef struct Temper {
    double caution;  // of being cut
    double wariness; // of being buried
    double malice;   // in putting a rival out
} Temper;

// A claim that a rival could make by going straight to a border.
typedef struct Threat {
    Bay bay;
    int time;
    double odds;
} Threat;

typedef struct Rival {
    int seat;
    Corner position;
    int place;  // on the shore: its own, or its take-off's
    int reach;  // the fewest steps to the bot's trail as it is now
    int escape; // the fewest steps in which it can close, going straight
    int threat_count;
    Threat threats[DIRECTIONS];
    Corner quarry; // the corner of its trail that is nearest to the bot
} Rival;

typedef struct Outlook {
    const Shore *shore;
    Temper temper;
    int place; // the bot's own, as a rival's
    int steps_left;
    double horizon; // the steps over which a rate of gain is taken to last
    double stake;   // what going out would cost, in cells
    double bounty;  // what putting one rival out would gain
    int rival_count;
    Rival rivals[MOST_FENCERS - 1]; // those alive
} Outlook;

Outlook outlook_take(const Round *round, const Shore *shore, int seat, Temper temper);
// In cells. It is negative if the risk outweighs the gain.
double outlook_worth(const Outlook *outlook, const Voyage *voyage);
