// The sounds that a scene has made since the last picture, and how loud each is from where the cameras are.
#pragma once

#include "frame/frame.h"
#include "world/world.h"

// A zeroed one is ready to use.
typedef struct Chorus {
    struct Utterance {
        char name[SOUND_NAME_SIZE];
        SoundCue cue;
        bool has_place;
        Vec3 where;
    } items[MAX_EFFECTS];
    int count;
} Chorus;

// `where` is NULL for a sound that is heard alike everywhere.
void chorus_add(Chorus *chorus, SoundCue cue, const Vec3 *where);
// Empties it into the frame, whose names last until the next chorus_add. Each viewport listens from its `ears`.
void chorus_play(Chorus *chorus, const Vec3 ears[], Frame *frame);
