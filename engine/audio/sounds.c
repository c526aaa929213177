// The voices of sounds: starting them, making room for them and changing them.
#include "audio/state.h"

// Stops voices until one more would be within the limit. With a clip, only its voices count.
static void make_room(Audio *audio, const Clip *clip, size_t limit) {
    VoiceList *voices = &audio->sounds;
    while (voices->count >= limit) {
        size_t playing = 0, oldest = 0;
        for (size_t i = 0; i < voices->count; i++) {
            const Voice *voice = voices->items[i];
            if (voice->dismissed || voice->finished || (clip && voice->clip != clip)) continue;
            if (playing++ == 0 || (voices->items[oldest]->looping && !voice->looping)) oldest = i;
        }
        if (playing < limit) return;
        voice_stop(voices->items[oldest], 0);
        if (voices->items[oldest]->finished) { // A burst of sounds must not pile up until a step.
            voice_destroy(voices->items[oldest]);
            array_remove(voices, oldest);
        }
    }
}

VoiceId audio_play_sound(Audio *audio, const AudioAsset *sound, Playback playback) {
    if (!sound->clip) return NO_VOICE;
    Voice *voice = voice_create(sound->clip, &playback);
    voice->id = ++audio->last_id;
    voice_tune(voice, audio->master_pitch);

    output_lock(audio->output);
    if (sound->voice_limit < MAX_VOICES) make_room(audio, sound->clip, (size_t)sound->voice_limit);
    make_room(audio, NULL, MAX_VOICES);
    array_push(&audio->sounds, voice);
    output_unlock(audio->output);
    return audio->last_id;
}

static Voice *find_voice(const Audio *audio, VoiceId id) {
    size_t low = 0, high = audio->sounds.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        Voice *voice = audio->sounds.items[middle];
        if (voice->id == id) return voice;
        if (voice->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

// Takes the lock if the voice is found.
static Voice *lock_voice(Audio *audio, VoiceId id) {
    Voice *voice = find_voice(audio, id);
    if (voice) output_lock(audio->output);
    return voice;
}

void audio_set_voice_volume(Audio *audio, VoiceId id, float volume, float fade) {
    Voice *voice = lock_voice(audio, id);
    if (!voice) return;
    ramp_aim(&voice->volume, volume, fade);
    output_unlock(audio->output);
}

void audio_set_voice_pitch(Audio *audio, VoiceId id, float pitch) {
    Voice *voice = lock_voice(audio, id);
    if (!voice) return;
    voice->pitch = pitch;
    voice_tune(voice, audio->master_pitch);
    output_unlock(audio->output);
}

void audio_set_voice_pan(Audio *audio, VoiceId id, float pan) {
    Voice *voice = lock_voice(audio, id);
    if (!voice) return;
    voice->pan = CLAMP(pan, -1, 1);
    output_unlock(audio->output);
}

void audio_set_voice_looping(Audio *audio, VoiceId id, bool looping) {
    Voice *voice = lock_voice(audio, id);
    if (!voice) return;
    voice->looping = looping;
    output_unlock(audio->output);
}

void audio_stop_voice(Audio *audio, VoiceId id, float fade) {
    Voice *voice = lock_voice(audio, id);
    if (!voice) return;
    voice_stop(voice, fade);
    output_unlock(audio->output);
}

bool audio_voice_is_playing(const Audio *audio, VoiceId id) {
    const Voice *voice = find_voice(audio, id);
    return voice && !voice->stopping;
}
