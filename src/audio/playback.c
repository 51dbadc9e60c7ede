#include "audio/playback.h"

static void start_note(Playback *playback, const Note *note) {
    int sides = note->instrument->chorus > 0 ? 1 : 0;
    for (int side = -sides; side <= sides && playback->voice_count < MAX_VOICES; side += 2) {
        playback->voices[playback->voice_count++] = voice_start(note, side);
    }
}

// Each of these returns whether there is more to come.

static bool render_notes(Playback *playback, Bus *bus) {
    const Sound *sound = playback->sound;
    const Notes *notes = &sound->notes;
    double steps = BLOCK_SECONDS * playback->tempo / sound->step;
    if (playback->repeats && playback->position >= sound->length) {
        playback->position -= sound->length;
        playback->next_note = 0;
    }
    playback->position += steps;
    while (playback->next_note < notes->count && notes->items[playback->next_note].start < playback->position) {
        start_note(playback, &notes->items[playback->next_note++]);
    }
    for (int i = playback->voice_count - 1; i >= 0; i--) {
        if (!voice_render(&playback->voices[i], bus, steps, playback->semitones)) {
            playback->voices[i] = playback->voices[--playback->voice_count];
        }
    }
    return playback->repeats || playback->next_note < notes->count || playback->voice_count > 0;
}

static bool render_recording(Playback *playback, Bus *bus) {
    const Sound *sound = playback->sound;
    double speed = exp2(playback->semitones / 12);
    for (int i = 0; i < BLOCK && playback->position < sound->length; i++) {
        int frame = (int)playback->position;
        const int16_t *now = sound->frames + 2 * frame;
        const int16_t *next = frame + 1 < sound->length ? now + 2 : playback->repeats ? sound->frames : now;
        // A file may stop in the middle of a wave.
        double gain = playback->repeats ? 1 : lesser((sound->length - playback->position) / BLOCK, 1);
        bus->left[i] = (float)(lerp(now[0], next[0], playback->position - frame) * gain) / -INT16_MIN;
        bus->right[i] = (float)(lerp(now[1], next[1], playback->position - frame) * gain) / -INT16_MIN;
        playback->position += speed;
        while (playback->repeats && playback->position >= sound->length) {
            playback->position -= sound->length;
        }
    }
    return playback->position < sound->length;
}

void playback_render(Playback *playback, Bus *bus, double volume) {
    if (!playback->sound) {
        return;
    }
    Bus own = {0};
    bool goes_on = playback->sound->frames ? render_recording(playback, &own) : render_notes(playback, &own);
    Gains gains = gains_panned(volume, playback->pan, 1);
    bus_add(bus, &own, playback->gains, gains);
    playback->gains = gains;
    playback->sound = goes_on ? playback->sound : NULL;
}
