// The inside of an Audio, which the files of this folder share.
#pragma once
#include "audio/output.h"

struct Audio {
    Mixer *mixer; // These two lie outside the heap.
    Output *output;

    Pool assets; // Each holds its clip, and every voice plays the clip of one of them.
    Names bus_names;
    ARRAY(bool) paused_buses;
    Desk desk;

    VoiceList sounds;
    VoiceList tracks; // Those on a channel, and those that are fading out.
    VoiceId last_sound, last_track;
};

// These act on the voice and on the mixer's copy of it.

void start_voice(Audio *audio, Voice voice);
void change_voice(Audio *audio, Voice *voice, VoiceChange change);

// A voice that stops at once leaves its list, and only the mixer knows of its last milliseconds.
void stop_voice(Audio *audio, Voice *voice, float fade);

void pause_voice(Audio *audio, Voice *voice, bool paused);

// Pauses or resumes it, as its own wish and its bus have it.
void settle_pause(Audio *audio, Voice *voice);

// One that has run out plays again.
void seek_voice(Audio *audio, Voice *voice, double seconds);

// Goes on from a time in a clip, which may be another than before.
void move_voice(Audio *audio, Voice *voice, Clip *clip, double seconds);
