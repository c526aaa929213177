#include "audio/sounding.h"

#define LOUDEST 1e6

// Interpolation reads one sample before a position and two after it, and both ends are rounded.
enum { MARGIN_SAMPLES = 6 };

Sounding *sounding_create(const Voice *voice) {
    Sounding *sounding = NEW(Sounding);
    sounding->voice = *voice;
    Clip *clip = voice->clip;
    shared_retain(&clip->shared);
    if (!clip->file) return sounding;
    int64_t first = (int64_t)voice->progress.position - 1;
    int64_t reach = (int64_t)MAX_SPEED * BLOCK_SAMPLES * clip->shape.rate / MIX_RATE;
    sounding->stream = stream_open(clip, voice->looping, first, reach + MARGIN_SAMPLES);
    return sounding;
}

void sounding_destroy(Sounding *sounding) {
    if (sounding->stream) stream_close(sounding->stream);
    shared_release(&sounding->voice.clip->shared);
    free(sounding);
}

void sounding_decode(Sounding *sounding, double position) {
    if (sounding->stream) stream_move(sounding->stream, (int64_t)position - 1);
}

// The two sides of a crossfade follow a sine and a cosine, so their power adds up to one.
static Sample wanted_gain(const Voice *voice, const Desk *desk) {
    double volume = voice_volume(voice, desk), presence = voice->progress.presence.value;
    double gain = MIN(volume * volume, LOUDEST) * (presence < 1 ? sin(presence * PI / 2) : 1);
    float pan = voice_pan(voice, desk);
    return (Sample){(float)gain * MIN(1 - pan, 1), (float)gain * MIN(1 + pan, 1)};
}

// Any sample, even just before the excerpt's start or past its end. `loop` may be NULL.
static ClipSample outlying_sample(Excerpt excerpt, int64_t index, const SoundShape *loop) {
    if (loop && index < 0) return excerpt.samples[loop->loop_start ? 0 : loop->loop_end - 1];
    if (loop) return excerpt.samples[(int64_t)shape_fold(loop, (double)index)];
    if (index < excerpt.count) return excerpt.samples[MAX(index, 0)];
    ClipSample last = excerpt.samples[excerpt.count - 1];
    int64_t remaining = MAX(excerpt.count - 1 + TAIL_SAMPLES - index, 0);
    return (ClipSample){(int16_t)(last.left * remaining / TAIL_SAMPLES),
                        (int16_t)(last.right * remaining / TAIL_SAMPLES)};
}

// The Catmull-Rom curve through four samples, at `t` of the way from b to c.
static float interpolate(float a, float b, float c, float d, float t) {
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void add_block(const Sounding *sounding, double position, Sample gain, Sample *block) {
    const Voice *voice = &sounding->voice;
    Excerpt excerpt = {voice->clip->samples, 0, voice->clip->shape.length};
    if (sounding->stream) excerpt = stream_window(sounding->stream);
    const SoundShape *loop = voice->looping && !sounding->stream ? &voice->clip->shape : NULL;
    if (loop) excerpt.count = loop->loop_end;
    double start = position - (double)excerpt.first, stride = voice_stride(voice);
    Sample from = {sounding->gain.left / 32768, sounding->gain.right / 32768};
    Sample slope = {(gain.left / 32768 - from.left) / BLOCK_SAMPLES,
                    (gain.right / 32768 - from.right) / BLOCK_SAMPLES};
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        double place = start + i * stride;
        int64_t index = (int64_t)place;
        ClipSample edge[4];
        const ClipSample *near = edge;
        if (index >= 1 && index + 2 < excerpt.count) {
            near = excerpt.samples + index - 1;
        } else {
            for (int k = 0; k < 4; k++) edge[k] = outlying_sample(excerpt, index - 1 + k, loop);
        }
        float t = (float)(place - (double)index);
        block[i].left += (from.left + slope.left * i) *
                         interpolate(near[0].left, near[1].left, near[2].left, near[3].left, t);
        block[i].right +=
            (from.right + slope.right * i) *
            interpolate(near[0].right, near[1].right, near[2].right, near[3].right, t);
    }
}

void sounding_mix(Sounding *sounding, const Desk *desk, Sample *block) {
    Voice *voice = &sounding->voice;
    double position = voice->progress.position;
    // From its start a sound keeps its attack. From anywhere else it rises out of silence.
    if (!sounding->begun && position == 0) sounding->gain = wanted_gain(voice, desk);
    sounding->begun = true;
    voice_advance(voice);
    Sample gain = wanted_gain(voice, desk);
    add_block(sounding, position, gain, block);
    sounding->gain = gain;
}
