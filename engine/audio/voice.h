// One playing of a clip. Voices are mixed a block at a time, and every change of loudness is spread
// over a whole block, so that none can click.
#pragma once
#include "audio/audio.h"
#include "audio/clip.h"

enum { BLOCK_FRAMES = MIX_RATE / STEPS_PER_SECOND / 2 };

// A value that moves to its target at an even pace.
typedef struct {
    float target;
    double value, pace; // The pace is per block.
} Ramp;

Ramp ramp_at(float value);
void ramp_aim(Ramp *ramp, float target, float seconds);
void ramp_advance(Ramp *ramp);

typedef struct {
    VoiceId id;
    const Clip *clip;
    Stream *stream;  // NULL unless the clip is streamed.
    double position; // In the clip's frames.
    Ramp volume;
    Ramp presence; // From 0 to 1, as the voice fades in and out.
    float pitch, pan;
    float speed; // The pitch times the master's, when that was last above 0.
    int bus;
    bool looping;
    bool begun, finished;
    bool stopping;  // It is fading out, perhaps slowly.
    bool dismissed; // It is fading out at once, and counts against no limit.
    Sample gain;    // At the end of the last block.
} Voice;

Voice *voice_create(const Clip *clip, const Playback *playback);
void voice_destroy(Voice *voice);

// Goes on from the same time in another clip.
void voice_change_clip(Voice *voice, const Clip *clip);

void voice_tune(Voice *voice, float master_pitch);

// Fades out, over a few milliseconds at least. A voice that has not begun is finished at once.
void voice_stop(Voice *voice, float seconds);

bool voice_is_at_end(const Voice *voice);
double voice_seconds(const Voice *voice);

// Adds the next block to `block`, or only moves on if that is NULL. `volume` is the product of the
// volumes outside the voice.
void voice_mix(Voice *voice, double volume, Sample *block);
