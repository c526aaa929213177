// The music channels, and the voices of the tracks on them.
#include "audio/state.h"

// Each one costs a decoder, so a game that starts a crossfade at every step must not collect them.
enum { MAX_FADING_TRACKS = 4 };

bool music_is_on_channel(const Audio *audio, const Voice *voice) {
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) {
        if (audio->channels[i].voice == voice) return true;
    }
    return false;
}

double music_channel_volume(const Audio *audio, const Voice *voice) {
    double loudest = 0;
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) {
        const MusicChannel *channel = &audio->channels[i];
        if (channel->voice == voice) loudest = MAX(loudest, fabs(channel->volume.value));
    }
    return voice->stopping ? 1 : loudest;
}

static void sample_channel(MusicChannel *channel) {
    const Voice *voice = channel->voice;
    channel->sampled = (MusicState){.phase = MUSIC_EMPTY};
    if (!voice) return;
    channel->sampled.phase = voice_is_at_end(voice) ? MUSIC_AT_END : MUSIC_PLAYING;
    channel->sampled.position = voice_seconds(voice);
    channel->sampled.duration = (double)voice->clip->shape.length / voice->clip->shape.rate;
}

void music_sample_channels(Audio *audio) {
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) sample_channel(&audio->channels[i]);
}

static void hurry_old_fades(Audio *audio) {
    size_t fading = 0;
    for (size_t i = audio->tracks.count; i-- > 0;) {
        Voice *voice = audio->tracks.items[i];
        if (!voice->stopping) continue;
        if (!voice->finished && ++fading > MAX_FADING_TRACKS) voice_stop(voice, 0);
        if (!voice->finished) continue;
        voice_destroy(voice);
        array_remove(&audio->tracks, i);
    }
}

static void put_on_channel(Audio *audio, MusicChannel *channel, Voice *voice, float fade) {
    Voice *former = channel->voice;
    double former_volume = former ? music_channel_volume(audio, former) : 0;
    channel->voice = voice;
    sample_channel(channel);
    if (!former || music_is_on_channel(audio, former)) return;
    former->volume = ramp_at((float)former_volume); // It fades from the loudness that it had.
    voice_stop(former, fade);
    hurry_old_fades(audio);
}

void music_vacate_channel(Audio *audio, int channel, float fade) {
    put_on_channel(audio, &audio->channels[channel], NULL, fade);
}

void audio_play_music(Audio *audio, int channel, const AudioAsset *track, bool looping,
                      float fade) {
    if (!track->clip) return;
    Playback playback = {.volume = 1, .pitch = 1, .fade_in = fade, .looping = looping};
    Voice *voice = voice_create(track->clip, &playback);
    voice_tune(voice, audio->master_pitch);

    output_lock(audio->output);
    array_push(&audio->tracks, voice);
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) {
        const Voice *current = audio->channels[i].voice;
        bool shares_playhead = current && current->clip == track->clip;
        if (i == channel || shares_playhead)
            put_on_channel(audio, &audio->channels[i], voice, fade);
    }
    output_unlock(audio->output);
}

void audio_stop_music(Audio *audio, int channel, float fade) {
    output_lock(audio->output);
    music_vacate_channel(audio, channel, fade);
    output_unlock(audio->output);
}

MusicState audio_music_state(const Audio *audio, int channel) {
    MusicState state = audio->channels[channel].sampled;
    state.volume = audio->channels[channel].volume.target;
    return state;
}
