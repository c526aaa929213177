#include "audio/voice.h"

#include <float.h>

#define POSITION_TOLERANCE 1e-3 // Adding up strides leaves a position a hair short.

Voice *voice_find(const VoiceList *voices, VoiceId id) {
    size_t low = 0, high = voices->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        Voice *voice = &voices->items[middle];
        if (voice->id == id) return voice;
        if (voice->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

Voice voice_make(const AudioAsset *asset, const Playback *playback, const Desk *desk) {
    Voice voice = {
        .clip = asset->clip,
        .progress = {.volume = ramp_at(playback->volume),
                     .finished = asset->clip->shape.length == 0},
        .pitch = playback->pitch,
        .pan = CLAMP(playback->pan, -1, 1),
        .speed = 1,
        .bus = playback->bus,
        .filter = playback->bus,
        .source = playback->source,
        .is_music = asset->is_music,
        .looping = playback->looping,
    };
    ramp_aim(&voice.progress.presence, 1, playback->fade_in);
    voice_tune(&voice, desk);
    return voice;
}

void voice_tune(Voice *voice, const Desk *desk) {
    float speed = voice->pitch * desk->pitch;
    if (speed > 0) voice->speed = MIN(speed, MAX_SPEED);
}

// The greater of its channels' volumes, or 1 if it is on none.
static double channel_volume(const Voice *voice, const Desk *desk) {
    double loudest = voice->channels ? 0 : 1;
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) {
        double volume = fabs(desk->faders.items[FIRST_CHANNEL_FADER + i].value);
        if (voice->channels & 1u << i) loudest = MAX(loudest, volume);
    }
    return loudest;
}

// The volume without the masters.
static double own_volume(const Voice *voice, const Desk *desk) {
    double volume = voice->progress.volume.value * channel_volume(voice, desk);
    if (voice->bus == NO_BUS) return volume;
    return volume * desk->faders.items[bus_volume_fader(voice->bus)].value;
}

void voice_detach(Voice *voice, const Desk *desk) {
    voice->progress.volume = ramp_at((float)MIN(fabs(own_volume(voice, desk)), FLT_MAX));
    voice->channels = 0;
    voice->bus = NO_BUS;
}

static void stop(Voice *voice, float seconds, const Desk *desk) {
    if (voice->channels) voice_detach(voice, desk);
    Ramp *presence = &voice->progress.presence;
    double pace = voice->stopping ? presence->pace : 0;
    ramp_aim(presence, 0, MAX(seconds, SHORTEST_STOP));
    presence->pace = MAX(presence->pace, pace); // Stopping again can only hurry it.
    voice->stopping = true;
}

void voice_change(Voice *voice, VoiceChange change, const Desk *desk) {
    switch (change.kind) {
    case CHANGE_VOLUME: ramp_aim(&voice->progress.volume, change.value, change.fade); break;
    case CHANGE_PITCH:
        voice->pitch = change.value;
        voice_tune(voice, desk);
        break;
    case CHANGE_PAN: voice->pan = CLAMP(change.value, -1, 1); break;
    case CHANGE_PLACE: voice->source = (Source){true, change.place, voice->source.range}; break;
    case CHANGE_LOOPING: voice->looping = change.value != 0; break;
    case CHANGE_CHANNELS: voice->channels = (unsigned)change.value; break;
    case CHANGE_STOP: stop(voice, change.fade, desk); break;
    }
}

void voice_advance(Voice *voice) {
    VoiceProgress *progress = &voice->progress;
    if (progress->finished || voice->paused) return;
    ramp_advance(&progress->volume);
    ramp_advance(&progress->presence);

    double length = (double)voice->clip->shape.length;
    progress->position += voice_stride(voice) * BLOCK_SAMPLES;
    // A stream counts on through its rounds.
    if (voice->looping && !voice->clip->file) {
        progress->position = shape_fold(&voice->clip->shape, progress->position);
    }
    progress->finished = (!voice->looping && progress->position >= length + TAIL_SAMPLES) ||
                         (voice->stopping && progress->presence.value <= 0);
}

// From the ear to the voice, as a share of the distance at which it falls silent.
static Vec2d bearing(const Voice *voice, const Ear *ear) {
    double range = voice->source.range ? voice->source.range : ear->range;
    return vec2d_scale(vec2d_sub(vec2d_of(voice->source.place), vec2d_of(ear->place)), 1 / range);
}

static double nearness(const Voice *voice, const Ear *ear) {
    if (!voice->source.is_placed) return 1;
    double distance = vec2d_length(bearing(voice, ear)), full = (double)ear->full / ear->range;
    return distance <= full ? 1 : distance >= 1 ? 0 : (1 - distance) / (1 - full);
}

// The ear is a third of its range above the ground, so nothing flips sides as it passes.
float voice_pan(const Voice *voice, const Desk *desk) {
    if (!voice->source.is_placed) return voice->pan;
    double across = (double)voice->source.place.x - desk->ear.place.x,
           height = desk->ear.range / 3.0;
    double pan = voice->pan + across / vec2d_length(vec2d(across, height));
    return (float)CLAMP(pan, -1, 1);
}

double voice_volume(const Voice *voice, const Desk *desk) {
    const Ramp *faders = desk->faders.items;
    Master master = voice->is_music ? MASTER_MUSIC : MASTER_SOUNDS;
    return faders[MASTER_ALL].value * faders[master].value * own_volume(voice, desk) *
           nearness(voice, &desk->ear);
}

double voice_stride(const Voice *voice) {
    return (double)voice->speed * voice->clip->shape.rate / MIX_RATE;
}

bool voice_is_at_end(const Voice *voice) {
    double end = (double)voice->clip->shape.length - POSITION_TOLERANCE;
    return voice->progress.finished || (!voice->looping && voice->progress.position >= end);
}

double voice_seconds(const Voice *voice) {
    const SoundShape *shape = &voice->clip->shape;
    double position = voice->progress.position;
    if (voice->looping) position = shape_fold(shape, position);
    return MIN(position, (double)shape->length) / shape->rate;
}
