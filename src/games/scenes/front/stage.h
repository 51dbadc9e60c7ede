// All that the scenes' front knows: what it has been told, and what it has made of that.
#pragma once

#include "games/scenes/front/booth.h"
#include "games/scenes/front/chorus.h"
#include "games/scenes/front/figure.h"
#include "games/scenes/front/particles.h"
#include "games/scenes/front/pilot.h"
#include "games/scenes/front/repertoire.h"
#include "games/scenes/front/rig.h"
#include "games/scenes/front/terrain.h"
#include "games/scenes/front/threshold.h"
#include "games/scenes/stream/bulletin.h"

typedef struct Stage {
    Arena *arena;
    Gallery gallery;
    Sight sight;
    Bulletin bulletin;
    bool is_running; // the last message moved the game on, so there is a tick before to blend from

    // Built again, in the sight's `scene_arena`, when a scene begins.
    int scenes_begun;
    Goals goals;
    Terrain terrain;
    Repertoire repertoire;

    struct Seat {
        bool present;
        Figure figure;
        Rig rig;
        Threshold threshold;
        Booth booth;
        Aim aim;
        int checkpoint_clock; // when it last took one; 0 for never
    } seats[MAX_SEATS];
    LIST(Figure) actors; // one for each of the sight's
    Particles particles;
    Chorus chorus;
    Pilot pilot;

    int clock;         // ticks of the front's own, which go on after the game's have stopped
    int reached_clock; // when something last counted for a goal
    int over_clock;
    int streak; // things picked up in quick succession
} Stage;

static inline bool stage_has_script(const Stage *stage) {
    return stage->gallery.contents->manifest.script.text != NULL;
}
