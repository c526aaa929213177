// Plays copies of the game's voices for a listener: the sound card, from a thread of its own, or a
// test. A mixer lies outside the heap and points at nothing in it.
//
// One lock guards the copies. The listener has it for a block at a time, and neither side opens or
// decodes a file while it does: the main thread opens a track before handing it over, and the
// listener decodes between blocks. So music goes on however long the main thread is away.
#pragma once
#include "audio/voice.h"

typedef struct {
    float left, right;
} Sample;

Mixer *mixer_create(void);

// Nothing may be listening any more.
void mixer_destroy(Mixer *mixer);

// Gives the next samples of the mix, at MIX_RATE and within -1 to 1. This is the listener's only
// call. It opens, allocates and frees nothing.
void mixer_take(Mixer *mixer, Sample *samples, size_t count);

// Tells whether the listener has asked for samples since the last call.
bool mixer_was_asked(Mixer *mixer);

bool mixer_is_muted(const Mixer *mixer);
void mixer_set_muted(Mixer *mixer, bool muted);

// A mixer begins idle. Following, it has a copy of the desk, and is told of each voice and change.
void mixer_follow(Mixer *mixer, const Desk *desk);
bool mixer_is_following(const Mixer *mixer);

// Makes it idle. Its voices fade out, or without `fade` are gone at once.
void mixer_let_go(Mixer *mixer, bool fade);

// Frees what has finished. Returns whether anything is left to hear.
bool mixer_sweep(Mixer *mixer);

// The rest do nothing while it is idle.

// Tracks that start between two reports keep in time with each other, to the sample.
void mixer_start(Mixer *mixer, const Voice *voice);
void mixer_change(Mixer *mixer, const Voice *voice, VoiceChange change);

// The copy fades out at once, and has no more to do with the voice.
void mixer_dismiss(Mixer *mixer, const Voice *voice);

void mixer_aim(Mixer *mixer, int fader, float target, float seconds);
void mixer_set_pitch(Mixer *mixer, float pitch);
void mixer_set_ear(Mixer *mixer, Ear ear);

// Brings the originals up to where their copies are.
void mixer_report(Mixer *mixer, Desk *desk, VoiceList *sounds, VoiceList *tracks);
