// The inside of an Audio, which the files of this folder share. The device's thread moves voices
// and ramps on under the output's lock; only the main thread adds or frees a voice or a clip.
#pragma once
#include "audio/output.h"
#include "audio/voice.h"

typedef ARRAY(Voice *) VoiceList;

typedef struct {
    Voice *voice; // NULL while the channel is empty. Both channels may have the same.
    Ramp volume;
    MusicState sampled;
} MusicChannel;

struct Audio {
    Output *output;
    Pool assets;
    ARRAY(Clip *) retired; // Their assets are gone, but a voice may still be fading out.

    VoiceList sounds; // Oldest first, and so by id.
    VoiceList tracks; // Those on a channel, and those that are fading out.
    VoiceId last_id;
    MusicChannel channels[MUSIC_CHANNEL_COUNT];

    Ramp masters[MASTER_COUNT];
    float master_pitch;
    Names bus_names;
    ARRAY(Ramp) buses;

    Sample block[BLOCK_FRAMES];
    size_t unsent;  // How many samples at the end of the block are still to be taken.
    float overload; // What the limiter divides by; 1 unless the mix has been too loud.
    bool was_asked; // For samples, since the last step.
};

// These expect the lock to be held.

// Fills the block, or only moves everything on if that is NULL.
void mix_block(Audio *audio, Sample *block);

// The volume of the channels that a track's voice is on, or 1 once it has left them.
double music_channel_volume(const Audio *audio, const Voice *voice);
bool music_is_on_channel(const Audio *audio, const Voice *voice);
void music_sample_channels(Audio *audio);
void music_vacate_channel(Audio *audio, int channel, float fade);
