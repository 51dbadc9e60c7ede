// Sends a frame's sounds to the audio device.
#pragma once

#include "audio/synth.h"

typedef struct Speaker {
    struct SDL_AudioStream *stream; // NULL if there is no device, and then it stays silent
    Synth synth;
} Speaker;

// Returns NULL, or the system's reason why there will be no sound.
const char *speaker_open(Speaker *speaker);
void speaker_close(Speaker *speaker);
void speaker_play(Speaker *speaker, const Frame *frame);
