#include "audio/voice.h"

#include "base/memory.h"

#define BLOCK_SECONDS ((double)BLOCK_FRAMES / MIX_RATE)
#define SHORTEST_STOP 0.01f
#define FASTEST 16.0f
#define LOUDEST 1e6
#define POSITION_TOLERANCE 1e-3 // Adding up strides leaves a position a hair short.

// A clip that ends away from zero slides there over this many of its frames.
enum { TAIL_FRAMES = 128 };

Ramp ramp_at(float value) {
    return (Ramp){.target = value, .value = value};
}

void ramp_aim(Ramp *ramp, float target, float seconds) {
    ramp->target = target;
    if (seconds <= 0) ramp->value = target;
    ramp->pace = fabs(target - ramp->value) * BLOCK_SECONDS / MAX(seconds, BLOCK_SECONDS);
}

void ramp_advance(Ramp *ramp) {
    ramp->value = CLAMP(ramp->target, ramp->value - ramp->pace, ramp->value + ramp->pace);
}

Voice *voice_create(const Clip *clip, const Playback *playback) {
    Voice *voice = NEW(Voice);
    *voice = (Voice){.volume = ramp_at(playback->volume),
                     .pitch = playback->pitch,
                     .pan = CLAMP(playback->pan, -1, 1),
                     .speed = 1,
                     .bus = playback->bus,
                     .looping = playback->looping};
    ramp_aim(&voice->presence, 1, playback->fade_in);
    voice_change_clip(voice, clip);
    return voice;
}

void voice_destroy(Voice *voice) {
    if (voice->stream) stream_destroy(voice->stream);
    free(voice);
}

void voice_change_clip(Voice *voice, const Clip *clip) {
    if (voice->clip) voice->position = voice_seconds(voice) * clip->shape.rate;
    if (voice->stream) stream_destroy(voice->stream);
    voice->clip = clip;
    voice->stream = clip->file ? stream_create(clip, voice->looping) : NULL;
    voice->finished |= clip->shape.length == 0;
}

void voice_tune(Voice *voice, float master_pitch) {
    float speed = voice->pitch * master_pitch;
    if (speed > 0) voice->speed = MIN(speed, FASTEST);
}

void voice_stop(Voice *voice, float seconds) {
    double pace = voice->stopping ? voice->presence.pace : 0;
    ramp_aim(&voice->presence, 0, MAX(seconds, SHORTEST_STOP));
    voice->presence.pace = MAX(voice->presence.pace, pace); // Stopping again can only hurry it.
    voice->stopping = true;
    voice->dismissed |= seconds <= SHORTEST_STOP;
    voice->finished |= voice->dismissed && !voice->begun;
}

bool voice_is_at_end(const Voice *voice) {
    double end = (double)voice->clip->shape.length - POSITION_TOLERANCE;
    return voice->finished || (!voice->looping && voice->position >= end);
}

double voice_seconds(const Voice *voice) {
    SoundShape shape = voice->clip->shape;
    double length = (double)shape.length;
    bool wraps = voice->looping && length > 0;
    return (wraps ? fmod(voice->position, length) : MIN(voice->position, length)) / shape.rate;
}

// The two sides of a crossfade follow a sine and a cosine, so their power adds up to one.
static Sample wanted_gain(const Voice *voice, double volume) {
    double product = volume * voice->volume.value, presence = voice->presence.value;
    double gain = MIN(product * product, LOUDEST) * (presence < 1 ? sin(presence * PI / 2) : 1);
    return (Sample){(float)gain * MIN(1 - voice->pan, 1), (float)gain * MIN(1 + voice->pan, 1)};
}

// Any frame, even before the excerpt's start or past its end.
static Frame outlying_frame(Excerpt excerpt, int64_t index, bool wraps) {
    if (wraps) return excerpt.frames[(index + excerpt.count) % excerpt.count];
    if (index < excerpt.count) return excerpt.frames[MAX(index, 0)];
    Frame last = excerpt.frames[excerpt.count - 1];
    int64_t remaining = MAX(excerpt.count - 1 + TAIL_FRAMES - index, 0);
    return (Frame){(int16_t)(last.left * remaining / TAIL_FRAMES),
                   (int16_t)(last.right * remaining / TAIL_FRAMES)};
}

// The Catmull-Rom curve through four samples, at `t` of the way from b to c.
static float interpolate(float a, float b, float c, float d, float t) {
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void add_block(const Voice *voice, double stride, Sample gain, Sample *block) {
    Excerpt excerpt = {voice->clip->frames, 0, voice->clip->shape.length};
    if (voice->stream) {
        int64_t last = (int64_t)(voice->position + stride * BLOCK_FRAMES);
        excerpt = stream_read(voice->stream, (int64_t)voice->position - 1, last + 4);
    }
    bool wraps = voice->looping && !voice->stream;
    double start = voice->position - (double)excerpt.first;
    Sample from = {voice->gain.left / 32768, voice->gain.right / 32768};
    Sample slope = {(gain.left / 32768 - from.left) / BLOCK_FRAMES,
                    (gain.right / 32768 - from.right) / BLOCK_FRAMES};
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        double place = start + i * stride;
        int64_t index = (int64_t)place;
        Frame edge[4];
        const Frame *near = edge;
        if (index >= 1 && index + 2 < excerpt.count) {
            near = excerpt.frames + index - 1;
        } else {
            for (int k = 0; k < 4; k++) edge[k] = outlying_frame(excerpt, index - 1 + k, wraps);
        }
        float t = (float)(place - (double)index);
        block[i].left += (from.left + slope.left * i) *
                         interpolate(near[0].left, near[1].left, near[2].left, near[3].left, t);
        block[i].right +=
            (from.right + slope.right * i) *
            interpolate(near[0].right, near[1].right, near[2].right, near[3].right, t);
    }
}

void voice_mix(Voice *voice, double volume, Sample *block) {
    if (voice->finished) return;
    if (!voice->begun) voice->gain = wanted_gain(voice, volume); // A sound keeps its attack.
    voice->begun = true;
    ramp_advance(&voice->volume);
    ramp_advance(&voice->presence);
    Sample gain = wanted_gain(voice, volume);
    double stride = (double)voice->speed * voice->clip->shape.rate / MIX_RATE;
    if (block) add_block(voice, stride, gain, block);

    double length = (double)voice->clip->shape.length;
    voice->gain = gain;
    voice->position += stride * BLOCK_FRAMES;
    if (voice->looping && !voice->stream) voice->position = fmod(voice->position, length);
    voice->finished = (!voice->looping && voice->position >= length + TAIL_FRAMES) ||
                      (voice->stopping && voice->presence.value <= 0);
}
