// What a bot makes of its rivals when it looks at them, and what a voyage is worth in that light.
#pragma once

#include "games/qix/route.h"

// How a bot weighs things. At 1, each of the first four is given its due.
typedef struct Temper {
    double caution;  // of being cut
    double wariness; // of being buried
    double malice;   // in cutting a rival
    double guile;    // in burying one; below 0, it would rather not
    double nerve;    // the longest trail that it is at ease with, over the field's side
} Temper;

enum { TURNING_POINTS = 3 };

// A claim that a rival could make by a simple way.
typedef struct Threat {
    Bay bay;
    int time;
    double odds;
} Threat;

typedef struct Rival {
    int seat;
    Corner position;
    Direction heading;
    int place;  // on the shore: its own, or its take-off's
    int reach;  // the fewest steps to the bot's trail as it is now
    int escape; // the fewest steps in which it can close, by any of its threats
    int run;    // the steps in which it will close if it goes straight on
    int threat_count;
    Threat threats[1 + 2 * TURNING_POINTS + 2];
    Corner quarry; // the corner of its trail that is nearest to the bot
} Rival;

typedef struct Outlook {
    const Shore *shore;
    Temper temper;
    int place; // the bot's own, as a rival's
    int trail; // its length
    int steps_left;
    double long_trail; // its nerve, in sides
    double horizon;    // the steps over which a rate of gain is taken to last
    double stake;      // what going out would cost, in cells
    double bounty;     // what putting one rival out would gain
    int rival_count;
    Rival rivals[MOST_FENCERS - 1]; // those alive
} Outlook;

Outlook outlook_take(const Round *round, const Shore *shore, int seat, Temper temper);
// In cells. It is negative if the risk outweighs the gain.
double outlook_worth(const Outlook *outlook, const Voyage *voyage);
