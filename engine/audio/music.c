// The music channels, and the voices of the tracks on them.
#include "audio/state.h"

// Each one costs a decoder, so a game that starts a crossfade at every step must not collect them.
enum { MAX_FADING_TRACKS = 4 };

// NULL while the channel is empty.
static Voice *voice_on(const Audio *audio, int channel) {
    array_each (voice, &audio->tracks) {
        if (voice->channels & 1u << channel) return voice;
    }
    return NULL;
}

static void hurry_old_fades(Audio *audio) {
    size_t fading = 0;
    for (size_t i = audio->tracks.count; i-- > 0;) {
        Voice *voice = &audio->tracks.items[i];
        if (voice->stopping && (voice->progress.finished || ++fading > MAX_FADING_TRACKS)) {
            stop_voice(audio, voice, 0);
        }
    }
}

// A track that this leaves on no channel fades out.
static void vacate(Audio *audio, unsigned channels, float fade) {
    for (size_t i = audio->tracks.count; i-- > 0;) {
        Voice *voice = &audio->tracks.items[i];
        unsigned left = voice->channels & ~channels;
        if (left == voice->channels) continue;
        if (left)
            change_voice(audio, voice, (VoiceChange){CHANGE_CHANNELS, .value = (float)left});
        else
            stop_voice(audio, voice, fade);
    }
    hurry_old_fades(audio);
}

void audio_play_music(Audio *audio, int channel, const AudioAsset *track, bool looping,
                      float fade) {
    if (!track->clip) return;
    Playback playback = {
        .volume = 1, .pitch = 1, .fade_in = fade, .looping = looping, .bus = track->bus};
    Voice voice = voice_make(track, &playback, &audio->desk);
    voice.channels = 1u << channel;
    array_each (other, &audio->tracks) { // A track has one playhead.
        if (other->clip == track->clip) voice.channels |= other->channels;
    }
    vacate(audio, voice.channels, fade);
    start_voice(audio, voice);
}

void audio_stop_music(Audio *audio, int channel, float fade) {
    vacate(audio, 1u << channel, fade);
}

void audio_pause_music(Audio *audio, int channel, bool paused) {
    Voice *voice = voice_on(audio, channel);
    if (voice) pause_voice(audio, voice, paused);
}

void audio_seek_music(Audio *audio, int channel, double seconds) {
    Voice *voice = voice_on(audio, channel);
    if (voice) seek_voice(audio, voice, seconds);
}

MusicState audio_music_state(const Audio *audio, int channel) {
    MusicState state = {.volume = audio->desk.faders.items[FIRST_CHANNEL_FADER + channel].target};
    const Voice *voice = voice_on(audio, channel);
    if (!voice) return state;
    state.phase = voice_is_at_end(voice) ? MUSIC_AT_END
                  : voice->paused        ? MUSIC_PAUSED
                                         : MUSIC_PLAYING;
    state.position = (int64_t)ceil(voice_seconds(voice) * MIX_RATE - 1e-6);
    state.duration = (double)voice->clip->shape.length / voice->clip->shape.rate;
    return state;
}
