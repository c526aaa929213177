// What is playing: changes that reach both the game's account and the mixer, and the step that
// brings the two together.
#include "audio/state.h"

static VoiceList *list_of(Audio *audio, const Voice *voice) {
    return voice->is_music ? &audio->tracks : &audio->sounds;
}

void start_voice(Audio *audio, Voice voice) {
    voice.id = voice.is_music ? ++audio->last_track : ++audio->last_sound;
    voice.paused = audio_bus_is_paused(audio, voice.bus);
    VoiceList *voices = list_of(audio, &voice);
    array_push(voices, voice);
    mixer_start(audio->mixer, &voice);
}

void change_voice(Audio *audio, Voice *voice, VoiceChange change) {
    voice_change(voice, change, &audio->desk);
    mixer_change(audio->mixer, voice, change);
}

void stop_voice(Audio *audio, Voice *voice, float fade) {
    if (fade > SHORTEST_STOP && !voice->paused) {
        change_voice(audio, voice, (VoiceChange){CHANGE_STOP, .fade = fade});
        return;
    }
    mixer_dismiss(audio->mixer, voice);
    VoiceList *voices = list_of(audio, voice);
    size_t index = (size_t)(voice - voices->items);
    array_remove(voices, index);
}

void move_voice(Audio *audio, Voice *voice, Clip *clip, double seconds) {
    mixer_dismiss(audio->mixer, voice);
    voice->clip = clip;
    voice->progress.finished |= clip->shape.length == 0;
    double position = seconds * clip->shape.rate;
    voice->progress.position = voice->looping ? shape_fold(&clip->shape, position)
                                              : MIN(position, (double)clip->shape.length);
    mixer_start(audio->mixer, voice);
}

void pause_voice(Audio *audio, Voice *voice, bool paused) {
    if (!voice->stopping) voice->is_held = paused;
    settle_pause(audio, voice);
}

void settle_pause(Audio *audio, Voice *voice) {
    bool paused = voice->is_held || audio_bus_is_paused(audio, voice->bus);
    if (voice->paused == paused) return;
    mixer_dismiss(audio->mixer, voice);
    voice->paused = paused;
    mixer_start(audio->mixer, voice);
}

void seek_voice(Audio *audio, Voice *voice, double seconds) {
    voice->progress.finished = false;
    move_voice(audio, voice, voice->clip, CLAMP(seconds, 0, INT32_MAX));
}

static void begin_following(Audio *audio) {
    if (mixer_is_following(audio->mixer) || mixer_is_muted(audio->mixer)) return;
    mixer_follow(audio->mixer, &audio->desk);
    array_each (voice, &audio->tracks) mixer_start(audio->mixer, voice);
    array_each (voice, &audio->sounds) mixer_start(audio->mixer, voice);
}

void audio_open_device(Audio *audio) {
    if (output_start(audio->output)) begin_following(audio);
}

Mixer *audio_listen(Audio *audio) {
    begin_following(audio);
    return audio->mixer;
}

void audio_set_muted(Audio *audio, bool muted) {
    mixer_set_muted(audio->mixer, muted);
}

static void advance_unheard(Audio *audio) {
    for (int i = 0; i < BLOCKS_PER_STEP; i++) {
        desk_advance(&audio->desk);
        array_each (voice, &audio->sounds) voice_advance(voice);
        array_each (voice, &audio->tracks) voice_advance(voice);
    }
}

// A track that has run out stays on its channel.
static void remove_finished(VoiceList *voices) {
    size_t kept = 0;
    array_each (voice, voices) {
        if (!voice->progress.finished || voice->channels) voices->items[kept++] = *voice;
    }
    voices->count = kept;
}

void audio_step(Audio *audio) {
    bool flowing = output_is_flowing(audio->output);
    mixer_report(audio->mixer, &audio->desk, &audio->sounds, &audio->tracks);
    if (!flowing) mixer_let_go(audio->mixer, false);
    if (!mixer_is_following(audio->mixer)) advance_unheard(audio);
    remove_finished(&audio->sounds);
    remove_finished(&audio->tracks);
    if (flowing) begin_following(audio);
    mixer_sweep(audio->mixer);
}
