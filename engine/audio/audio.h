// Sounds, music and the mixer that plays them. Call from the main thread only.
#pragma once
#include "base/error.h"

typedef struct Audio Audio;

Audio *audio_create(void);
void audio_destroy(Audio *audio);

// Sends the mix to the sound card, if there is one.
void audio_open_device(Audio *audio);

// Call before each update. Without a device it mixes one step's worth of samples. It then samples
// the state of voices and music, which stays as it is until the next call.
void audio_step(Audio *audio);

// Fades everything out, for the error screen.
void audio_silence(Audio *audio);
