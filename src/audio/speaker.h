// Sends a frame's sounds to the audio device.
#pragma once

#include "audio/synth.h"
#include "package/package.h"

typedef struct Speaker {
    struct SDL_AudioStream *stream; // NULL if there is no device, and then it stays silent
    Synth synth;
} Speaker;

// Returns NULL, or the system's reason why there will be no sound.
const char *speaker_open(Speaker *speaker);
void speaker_close(Speaker *speaker);
void speaker_play(Speaker *speaker, const Frame *frame);
// Each from 0 to 1, as a slider has it.
void speaker_set_volumes(Speaker *speaker, double effects, double music);
// Lets the package's `sonidos/` files replace the sounds of their names, until the next call; NULL for none. The
// package may be freed afterwards. Returns NULL, or a message that names the files that cannot be played and why.
const char *speaker_use_package(Speaker *speaker, const Package *package);
