#include "games/laberinto/front/cues.h"

enum { STREAK_GAP_TICKS = 24, VERDICT_TICKS = 70 };
static const double WIDEST_PAN = 0.5;
static const double DRONE_RISE = 7; // semitones, from the first dot to the last
static const double DRONE_HASTE = 0.8;

void cues_add(Show *show, const char *name, double semitones) {
    double across = (show->actors[PLAYER].now.place.x + 0.5) / show->chase->course.maze.width;
    double pan = show->view == VIEW_FIRST ? 0 : WIDEST_PAN * (2 * across - 1);
    if (show->cue_count < MAX_CUES) {
        show->cues[show->cue_count++] = (SoundCue){name, show->chase->now.tick + show->since_over, 1, semitones, pan};
    }
}

// An unbroken run of dots goes up and down a pentatonic scale.
static double next_note(Show *show) {
    static const double scale[] = {0, 3, 5, 7, 10, 12, 10, 7, 5, 3};
    show->streak = show->since_dot < STREAK_GAP_TICKS ? (show->streak + 1) % COUNT_OF(scale) : 0;
    show->since_dot = 0;
    return scale[show->streak];
}

void cues_hear(Show *show, const Incident *incident) {
    static const char *const names[] = {
        [INCIDENT_DOT] = "punto",           [INCIDENT_POWER_UP] = "poder",    [INCIDENT_CHASER_EATEN] = "captura",
        [INCIDENT_FRUIT_SHOWN] = "aparece", [INCIDENT_FRUIT_EATEN] = "fruta", [INCIDENT_DEATH] = "muerte",
        [INCIDENT_CLEAR] = "nivel",         [INCIDENT_LEVEL] = "listos",      [INCIDENT_EXTRA_LIFE] = "vida",
    };
    double semitones = incident->kind == INCIDENT_DOT ? next_note(show) : 0;
    if (incident->kind == INCIDENT_CHASER_EATEN) {
        semitones = 2 * clamp_int(show->chase->now.chain - 1, 0, CHASER_KINDS);
    }
    cues_add(show, names[incident->kind], semitones);
}

void cues_advance(Show *show) {
    const Pursuit *now = &show->chase->now;
    if (show->since_death == DEATH_TICKS && now->pause == PAUSE_READY) {
        cues_add(show, "listos", 0);
    }
    if (show->since_over == VERDICT_TICKS && now->lives == 0) {
        cues_add(show, "fin", 0);
    }
}

static Loop drone_of(const Chase *chase) {
    bool any_frightened = false;
    for (int kind = 0; kind < CHASER_KINDS; kind++) {
        if (chase->now.chasers[kind].status == STATUS_EYES) {
            return (Loop){.name = "regreso"};
        }
        any_frightened |= chase->now.chasers[kind].frightened;
    }
    if (any_frightened) {
        return (Loop){.name = "susto"};
    }
    double eaten = 1 - (double)chase->now.dots / chase->course.maze.dots;
    return (Loop){.name = "acecho", .semitones = DRONE_RISE * eaten, .tempo = 1 + DRONE_HASTE * eaten};
}

void cues_play(Show *show, Frame *frame) {
    const Pursuit *now = &show->chase->now;
    for (int i = 0; i < show->cue_count; i++) {
        frame_play(frame, show->cues[i]);
    }
    if (!now->over) {
        frame->music = (Loop){.name = "laberinto", .volume = now->pause == PAUSE_NONE ? 1 : 0.35};
        frame->drone = now->pause == PAUSE_NONE ? drone_of(show->chase) : (Loop){0};
    }
}
