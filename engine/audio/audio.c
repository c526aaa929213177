// The life of an Audio, its step, and its assets.
#include "audio/audio.h"

#include "audio/state.h"
#include "base/text.h"

Audio *audio_create(void) {
    Audio *audio = NEW(Audio);
    audio->output = output_create(audio);
    for (int i = 0; i < MASTER_COUNT; i++) audio->masters[i] = ramp_at(1);
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) audio->channels[i].volume = ramp_at(1);
    audio->master_pitch = audio->overload = 1;
    return audio;
}

static void asset_destroy(AudioAsset *asset) {
    free(asset->path);
    free(asset);
}

void audio_destroy(Audio *audio) {
    if (audio->sounds.count || audio->tracks.count) { // Quitting must not click either.
        audio_silence(audio);
        output_drain(audio->output);
    }
    output_destroy(audio->output);
    array_each (voice, &audio->sounds) voice_destroy(*voice);
    array_each (voice, &audio->tracks) voice_destroy(*voice);
    array_each (clip, &audio->retired) clip_destroy(*clip);
    pool_each (AudioAsset, asset, &audio->assets) {
        if (asset->clip) clip_destroy(asset->clip);
        asset_destroy(asset);
    }
    pool_free(&audio->assets);
    array_free(&audio->retired);
    array_free(&audio->sounds);
    array_free(&audio->tracks);
    array_free(&audio->buses);
    names_free(&audio->bus_names);
    free(audio);
}

void audio_open_device(Audio *audio) {
    output_start(audio->output);
}

static void free_finished(const Audio *audio, VoiceList *voices) {
    size_t kept = 0;
    array_each (voice, voices) {
        if ((*voice)->finished && !music_is_on_channel(audio, *voice))
            voice_destroy(*voice);
        else
            voices->items[kept++] = *voice;
    }
    voices->count = kept;
}

static bool any_plays(const VoiceList *voices, const Clip *clip) {
    array_each (voice, voices) {
        if ((*voice)->clip == clip) return true;
    }
    return false;
}

static void free_unused_clips(Audio *audio) {
    size_t kept = 0;
    array_each (clip, &audio->retired) {
        bool in_use = any_plays(&audio->sounds, *clip) || any_plays(&audio->tracks, *clip);
        if (in_use)
            audio->retired.items[kept++] = *clip;
        else
            clip_destroy(*clip);
    }
    audio->retired.count = kept;
}

void audio_step(Audio *audio) {
    output_lock(audio->output);
    if (!output_is_flowing(audio->output, audio->was_asked)) {
        for (int i = 0; i < MIX_RATE / STEPS_PER_SECOND; i += BLOCK_FRAMES) mix_block(audio, NULL);
    }
    audio->was_asked = false;
    free_finished(audio, &audio->sounds);
    free_finished(audio, &audio->tracks);
    music_sample_channels(audio);
    output_unlock(audio->output);
    free_unused_clips(audio);
}

// Stops the voices of one clip, or with NULL of all.
static void stop_voices(Audio *audio, const Clip *clip) {
    output_lock(audio->output);
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) {
        const Voice *voice = audio->channels[i].voice;
        if (voice && (!clip || voice->clip == clip)) music_vacate_channel(audio, i, 0);
    }
    VoiceList *lists[] = {&audio->sounds, &audio->tracks};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        array_each (voice, lists[i]) {
            if (!clip || (*voice)->clip == clip) voice_stop(*voice, 0);
        }
    }
    output_unlock(audio->output);
}

void audio_silence(Audio *audio) {
    stop_voices(audio, NULL);
}

Handle audio_add_asset(Audio *audio, const char *path, bool is_music) {
    AudioAsset *asset = NEW(AudioAsset);
    *asset = (AudioAsset){text_copy(path), is_music, NO_BUS, MAX_VOICES, NULL};
    return pool_add(&audio->assets, asset);
}

AudioAsset *audio_asset(const Audio *audio, Handle handle) {
    return pool_get(&audio->assets, handle);
}

bool audio_fill_asset(Audio *audio, AudioAsset *asset, Span file, Error *error) {
    Clip *former = asset->clip, *clip = clip_create(file, asset->is_music, error);
    if (!clip) return false;
    asset->clip = clip;
    if (!former) return true;

    output_lock(audio->output);
    array_each (voice, asset->is_music ? &audio->tracks : &audio->sounds) {
        if ((*voice)->clip == former) voice_change_clip(*voice, clip);
    }
    output_unlock(audio->output);
    clip_destroy(former);
    return true;
}

void audio_remove_asset(Audio *audio, Handle handle) {
    AudioAsset *asset = pool_remove(&audio->assets, handle);
    if (asset->clip) {
        stop_voices(audio, asset->clip);
        array_push(&audio->retired, asset->clip);
        free_unused_clips(audio);
    }
    asset_destroy(asset);
}
