#include "audio/speaker.h"

#include <SDL3/SDL.h>

// The device asks for sound as it needs it, so a slow frame cannot starve it.
static void SDLCALL supply(void *synth, SDL_AudioStream *stream, int wanted_bytes, int total_bytes) {
    (void)total_bytes;
    float samples[512];
    for (int left = wanted_bytes / (int)sizeof(float); left > 0; left -= COUNT_OF(samples)) {
        int count = min_int(left, COUNT_OF(samples));
        synth_mix(synth, samples, count);
        SDL_PutAudioStreamData(stream, samples, count * (int)sizeof(float));
    }
}

const char *speaker_open(Speaker *speaker) {
    *speaker = (Speaker){0};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        SDL_AudioSpec format = {SDL_AUDIO_F32, 1, SAMPLE_RATE};
        speaker->stream =
            SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, supply, &speaker->synth);
    }
    return speaker->stream && SDL_ResumeAudioStreamDevice(speaker->stream) ? NULL : SDL_GetError();
}

void speaker_close(Speaker *speaker) {
    SDL_DestroyAudioStream(speaker->stream);
    speaker->stream = NULL;
}

void speaker_play(Speaker *speaker, const Frame *frame) {
    if (speaker->stream && frame->sounds.count > 0 && SDL_LockAudioStream(speaker->stream)) {
        for (int i = 0; i < frame->sounds.count; i++) {
            synth_play(&speaker->synth, &frame->sounds.items[i]);
        }
        SDL_UnlockAudioStream(speaker->stream);
    }
}

void speaker_set_volumes(Speaker *speaker, double effects, double music) {
    (void)music;
    SDL_SetAudioStreamGain(speaker->stream, (float)(effects * effects));
}

const char *speaker_use_package(Speaker *speaker, const Package *package) {
    (void)speaker;
    (void)package;
    return NULL;
}
