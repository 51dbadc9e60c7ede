#include "games/scenes/front/chorus.h"

#include <stdio.h>

// Within this many units a sound is at its loudest, or within half of what a flat view shows if that is more.
static const double EARSHOT = 8;
static const double SILENT_EARSHOTS = 7;
static const double WIDEST_PAN = 0.8;

void chorus_add(Chorus *chorus, SoundCue cue, const Vec3 *where) {
    if (chorus->count < COUNT_OF(chorus->items)) {
        struct Utterance *sound = &chorus->items[chorus->count++];
        *sound = (struct Utterance){.cue = cue, .has_place = where != NULL, .where = where ? *where : (Vec3){0}};
        snprintf(sound->name, sizeof sound->name, "%s", cue.name);
        sound->cue.name = sound->name;
    }
}

static SoundCue heard_by(const struct Utterance *sound, const Camera *camera, Vec3 ear) {
    SoundCue cue = sound->cue;
    Vec3 offset = vec3_scale(vec3_sub(sound->where, ear), 1 / greater(EARSHOT, camera->height / 2));
    double far = greater(vec3_length(offset), 1);
    cue.volume *= greater((SILENT_EARSHOTS / far - 1) / (SILENT_EARSHOTS - 1), 0);
    cue.pan = WIDEST_PAN * vec3_dot(offset, camera_axes(camera).x) / far;
    return cue;
}

void chorus_play(Chorus *chorus, const Vec3 ears[], Frame *frame) {
    for (const struct Utterance *sound = chorus->items; sound < chorus->items + chorus->count; sound++) {
        SoundCue loudest = sound->has_place ? (SoundCue){0} : sound->cue;
        for (int i = 0; i < frame->viewport_count && sound->has_place; i++) {
            SoundCue cue = heard_by(sound, &frame->viewports[i].camera, ears[i]);
            loudest = cue.volume > loudest.volume ? cue : loudest;
        }
        if (loudest.volume > 0) {
            frame_play(frame, loudest);
        }
    }
    chorus->count = 0;
}
