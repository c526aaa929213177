// One playing of a clip, as a plain value with no sound to it. The game's account and the mixer
// each have a copy, which the same calls change and move on.
#pragma once
#include "audio/clip.h"
#include "audio/desk.h"

enum { MAX_SPEED = 16 };

// A clip that ends away from zero slides there over this many of its samples.
enum { TAIL_SAMPLES = 128 };

// No stop is quicker than this many seconds.
#define SHORTEST_STOP 0.01f

typedef struct {
    double position; // In the clip's samples.
    Ramp volume;
    Ramp presence; // From 0 to 1, as the voice fades in and out.
    bool finished;
} VoiceProgress;

typedef struct {
    VoiceId id; // Sounds and music are counted apart.
    Clip *clip;
    VoiceProgress progress;
    float pitch, pan;
    float speed; // The pitch times the desk's, when that was last above 0.
    int bus;
    int filter; // The bus whose filter it passes, also once it is detached from that.
    Source source;
    unsigned channels; // For music: a bit for each that it is on.
    bool is_music, looping;
    bool paused;   // It stands still, fades included, and the mixer has no copy of it.
    bool is_held;  // It is paused by itself, whatever its bus does.
    bool stopping; // It is fading out, perhaps slowly.
} Voice;

// Oldest first, and so by id.
typedef ARRAY(Voice) VoiceList;

// NULL if it is not there.
Voice *voice_find(const VoiceList *voices, VoiceId id);

Voice voice_make(const AudioAsset *asset, const Playback *playback, const Desk *desk);

typedef struct {
    enum {
        CHANGE_VOLUME,
        CHANGE_PITCH,
        CHANGE_PAN,
        CHANGE_PLACE,
        CHANGE_LOOPING,
        CHANGE_CHANNELS,
        CHANGE_STOP
    } kind;
    float value, fade;
    Vec2 place;
} VoiceChange;

void voice_change(Voice *voice, VoiceChange change, const Desk *desk);

// Takes it off its channels or its bus, at the loudness that it had there.
void voice_detach(Voice *voice, const Desk *desk);

// Call after the desk's pitch has changed.
void voice_tune(Voice *voice, const Desk *desk);

// Moves on by one block.
void voice_advance(Voice *voice);

// The product of all the volumes that apply, and of what its distance leaves.
double voice_volume(const Voice *voice, const Desk *desk);

// Its own pan, and that of its place.
float voice_pan(const Voice *voice, const Desk *desk);

// How many of the clip's samples pass in one of the mix.
double voice_stride(const Voice *voice);

bool voice_is_at_end(const Voice *voice);
double voice_seconds(const Voice *voice);
