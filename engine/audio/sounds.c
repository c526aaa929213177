// The voices of sounds: starting them, making room for them and changing them.
#include "audio/state.h"

// Stops voices until one more would be within the limit. With a clip, only its voices count.
static void make_room(Audio *audio, const Clip *clip, size_t limit) {
    while (audio->sounds.count >= limit) {
        size_t playing = 0;
        Voice *oldest = NULL;
        array_each (voice, &audio->sounds) {
            if (voice->progress.finished || (clip && voice->clip != clip)) continue;
            if (playing++ == 0 || (oldest->looping && !voice->looping)) oldest = voice;
        }
        if (playing < limit) return;
        stop_voice(audio, oldest, 0);
    }
}

VoiceId audio_play_sound(Audio *audio, const AudioAsset *sound, Playback playback) {
    if (!sound->clip) return NO_VOICE;
    if (sound->voice_limit < MAX_VOICES) make_room(audio, sound->clip, (size_t)sound->voice_limit);
    make_room(audio, NULL, MAX_VOICES);
    start_voice(audio, voice_make(sound, &playback, &audio->desk));
    return audio->last_sound;
}

static void change(Audio *audio, VoiceId id, VoiceChange wanted) {
    Voice *voice = voice_find(&audio->sounds, id);
    if (voice) change_voice(audio, voice, wanted);
}

void audio_set_voice_volume(Audio *audio, VoiceId id, float volume, float fade) {
    change(audio, id, (VoiceChange){CHANGE_VOLUME, .value = volume, .fade = fade});
}

void audio_set_voice_pitch(Audio *audio, VoiceId id, float pitch) {
    change(audio, id, (VoiceChange){CHANGE_PITCH, .value = pitch});
}

void audio_set_voice_pan(Audio *audio, VoiceId id, float pan) {
    change(audio, id, (VoiceChange){CHANGE_PAN, .value = pan});
}

void audio_set_voice_place(Audio *audio, VoiceId id, Vec2 place) {
    change(audio, id, (VoiceChange){CHANGE_PLACE, .place = place});
}

void audio_set_voice_looping(Audio *audio, VoiceId id, bool looping) {
    Voice *voice = voice_find(&audio->sounds, id);
    if (!voice) return;
    const SoundShape *shape = &voice->clip->shape;
    double end = (double)shape->loop_end;
    if (looping && shape->loop_end < shape->length && voice->progress.position >= end) {
        voice->looping = true; // It is past its loop already, so going back is a jump.
        seek_voice(audio, voice, (double)shape->loop_start / shape->rate);
    } else {
        change_voice(audio, voice, (VoiceChange){CHANGE_LOOPING, .value = looping});
    }
}

void audio_stop_voice(Audio *audio, VoiceId id, float fade) {
    Voice *voice = voice_find(&audio->sounds, id);
    if (voice) stop_voice(audio, voice, fade);
}

void audio_pause_voice(Audio *audio, VoiceId id, bool paused) {
    Voice *voice = voice_find(&audio->sounds, id);
    if (voice) pause_voice(audio, voice, paused);
}

void audio_seek_voice(Audio *audio, VoiceId id, double seconds) {
    Voice *voice = voice_find(&audio->sounds, id);
    if (voice) seek_voice(audio, voice, seconds);
}

VoicePhase audio_voice_phase(const Audio *audio, VoiceId id) {
    const Voice *voice = voice_find(&audio->sounds, id);
    if (!voice || voice->stopping) return VOICE_GONE;
    return voice->paused ? VOICE_PAUSED : VOICE_PLAYING;
}
