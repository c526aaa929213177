#include "audio/audio.h"

#include "base/memory.h"

struct Audio {
    bool has_device;
};

Audio *audio_create(void) {
    return NEW(Audio);
}

void audio_destroy(Audio *audio) {
    free(audio);
}

void audio_open_device(Audio *audio) {
    (void)audio;
}

void audio_step(Audio *audio) {
    (void)audio;
}

void audio_silence(Audio *audio) {
    (void)audio;
}
