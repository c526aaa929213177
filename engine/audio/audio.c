// The life of an Audio, its assets and its desk.
#include "audio/audio.h"

#include "audio/lowpass.h"
#include "audio/state.h"
#include "base/heap.h"

Audio *audio_create(void) {
    Audio *audio = HEAP_NEW(Audio);
    audio->mixer = mixer_create();
    audio->output = output_create(audio->mixer);
    audio->desk.pitch = 1;
    audio->desk.ear.range = 1;
    for (int fader = 0; fader < FIRST_BUS_FADER; fader++) desk_aim(&audio->desk, fader, 1, 0);
    return audio;
}

static void asset_destroy(AudioAsset *asset) {
    if (asset->clip) heap_drop(&asset->clip->shared);
    heap_free(asset->path);
    heap_free(asset);
}

void audio_destroy(Audio *audio) {
    output_destroy(audio->output);
    mixer_destroy(audio->mixer);
    pool_each (AudioAsset, asset, &audio->assets) asset_destroy(asset);
    pool_free(&audio->assets);
    names_free(&audio->bus_names);
    array_free(&audio->paused_buses);
    array_free(&audio->desk.faders);
    array_free(&audio->sounds);
    array_free(&audio->tracks);
    heap_free(audio);
}

// Stops the voices of one clip, or with NULL of all.
static void stop_voices(Audio *audio, const Clip *clip) {
    VoiceList *lists[] = {&audio->sounds, &audio->tracks};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = lists[list]->count; i-- > 0;) {
            Voice *voice = &lists[list]->items[i];
            if (!clip || voice->clip == clip) stop_voice(audio, voice, 0);
        }
    }
}

void audio_silence(Audio *audio) {
    stop_voices(audio, NULL);
}

Handle audio_add_asset(Audio *audio, const char *path, bool is_music) {
    AudioAsset *asset = HEAP_NEW(AudioAsset);
    *asset = (AudioAsset){heap_copy_text(path), is_music, NO_BUS, MAX_VOICES, NULL};
    return pool_add(&audio->assets, asset);
}

AudioAsset *audio_asset(const Audio *audio, Handle handle) {
    return pool_get(&audio->assets, handle);
}

bool audio_fill_asset(Audio *audio, AudioAsset *asset, Span file, Error *error) {
    Clip *former = asset->clip, *clip = clip_create(file, asset->is_music, error);
    if (!clip) return false;
    heap_hold(&clip->shared);
    asset->clip = clip;
    if (!former) return true;

    array_each (voice, asset->is_music ? &audio->tracks : &audio->sounds) {
        if (voice->clip == former) move_voice(audio, voice, clip, voice_seconds(voice));
    }
    heap_drop(&former->shared);
    return true;
}

bool audio_has_bad_loop(const AudioAsset *asset) {
    return asset->clip && asset->clip->shape.has_bad_loop;
}

void audio_remove_asset(Audio *audio, Handle handle) {
    AudioAsset *asset = pool_remove(&audio->assets, handle);
    if (asset->clip) stop_voices(audio, asset->clip);
    asset_destroy(asset);
}

static void aim(Audio *audio, int fader, float volume, float fade) {
    desk_aim(&audio->desk, fader, volume, fade);
    mixer_aim(audio->mixer, fader, volume, fade);
}

void audio_set_master_volume(Audio *audio, Master master, float volume, float fade) {
    aim(audio, (int)master, volume, fade);
}

void audio_set_music_volume(Audio *audio, int channel, float volume, float fade) {
    aim(audio, FIRST_CHANNEL_FADER + channel, volume, fade);
}

void audio_set_master_pitch(Audio *audio, float pitch) {
    audio->desk.pitch = pitch;
    array_each (voice, &audio->sounds) voice_tune(voice, &audio->desk);
    array_each (voice, &audio->tracks) voice_tune(voice, &audio->desk);
    mixer_set_pitch(audio->mixer, pitch);
}

void audio_add_bus(Audio *audio, const char *name) {
    int bus = names_add(&audio->bus_names, name);
    if ((size_t)bus < audio->paused_buses.count) return;
    array_push(&audio->paused_buses, false);
    aim(audio, bus_filter_fader(bus), 1, 0);
}

const Names *audio_bus_names(const Audio *audio) {
    return &audio->bus_names;
}

void audio_set_bus_volume(Audio *audio, int bus, float volume, float fade) {
    aim(audio, bus_volume_fader(bus), volume, fade);
}

float audio_bus_volume(const Audio *audio, int bus) {
    return audio->desk.faders.items[bus_volume_fader(bus)].target;
}

void audio_set_bus_cutoff(Audio *audio, int bus, float hertz, float fade) {
    aim(audio, bus_filter_fader(bus), lowpass_openness(hertz), fade);
}

void audio_pause_bus(Audio *audio, int bus, bool paused) {
    audio->paused_buses.items[bus] = paused;
    array_each (voice, &audio->sounds) settle_pause(audio, voice);
    array_each (voice, &audio->tracks) settle_pause(audio, voice);
}

bool audio_bus_is_paused(const Audio *audio, int bus) {
    return bus != NO_BUS && audio->paused_buses.items[bus];
}

void audio_set_ear(Audio *audio, Ear ear) {
    audio->desk.ear = ear;
    mixer_set_ear(audio->mixer, ear);
}

Ear audio_ear(const Audio *audio) {
    return audio->desk.ear;
}
