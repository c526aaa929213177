// Sounds, music and the mixer that plays them. Call from the main thread only.
// A voice's gain is the square of the product of the volumes that apply to it. A `fade` is the
// seconds that a change takes, or 0 for at once. All numbers must be finite.
//
// An Audio is the game's account of what is playing, and lies in the heap. While something listens,
// a Mixer outside plays a copy of it: each call changes both, and each step takes the mixer's
// progress over. Otherwise the mixer is idle, and the step moves the account on by itself.
#pragma once
#include "base/error.h"
#include "base/handle.h"
#include "base/names.h"
#include "base/vec2.h"

enum { MIX_RATE = 48000, MAX_VOICES = 512, MUSIC_CHANNEL_COUNT = 2, NO_BUS = -1, NO_VOICE = -1 };

typedef struct Audio Audio;
typedef struct Mixer Mixer;

// Counts up from 1 with each sound played, whatever the device does.
typedef int64_t VoiceId;

Audio *audio_create(void);
void audio_destroy(Audio *audio);

// Sends the mix to the sound card, if there is one.
void audio_open_device(Audio *audio);

// Call before each update. If nothing has been taking samples it moves everything on by one step,
// which costs no decoding or mixing. Until the next step, only the game's own calls change what it
// can ask of voices and music.
void audio_step(Audio *audio);

// Makes the caller the listener, in place of a sound card, until two steps pass with no call of
// mixer_take between them.
Mixer *audio_listen(Audio *audio);

// Mute before restoring a snapshot, and for as long as time is being wound. After that the next
// step takes up whatever is playing then, from its position. A restore does not undo this call.
void audio_set_muted(Audio *audio, bool muted);

// Stops everything, for the error screen.
void audio_silence(Audio *audio);

typedef enum { MASTER_ALL, MASTER_SOUNDS, MASTER_MUSIC, MASTER_COUNT } Master;

void audio_set_master_volume(Audio *audio, Master master, float volume, float fade);
void audio_set_master_pitch(Audio *audio, float pitch);

// Buses are numbered as their names are. Adding one that exists changes nothing.
void audio_add_bus(Audio *audio, const char *name);
const Names *audio_bus_names(const Audio *audio);
void audio_set_bus_volume(Audio *audio, int bus, float volume, float fade);
float audio_bus_volume(const Audio *audio, int bus);

// Cuts what lies above a frequency by 12 dB an octave. A fade moves it by even octaves.
enum { LOWEST_CUTOFF = 20, NO_CUTOFF = 20000 };
void audio_set_bus_cutoff(Audio *audio, int bus, float hertz, float fade);

// Voices that start meanwhile wait too. One that was paused by itself stays so afterwards.
void audio_pause_bus(Audio *audio, int bus, bool paused);
bool audio_bus_is_paused(const Audio *audio, int bus);

// From where placed sounds are heard. Their volume falls evenly from `full` away to none at
// `range`.
typedef struct {
    Vec2 place;
    float full, range;
} Ear;

void audio_set_ear(Audio *audio, Ear ear);
Ear audio_ear(const Audio *audio);

// All zero is a sound that is in no place.
typedef struct {
    bool is_placed;
    Vec2 place;
    float range; // In place of the ear's, with `full` in proportion; or 0.
} Source;

// A sound or a music track.
typedef struct {
    char *path;
    bool is_music;
    int bus;           // Where it plays unless told otherwise.
    int voice_limit;   // How many of a sound may play at once.
    struct Clip *clip; // NULL while it has no contents, and so plays nothing.
} AudioAsset;

Handle audio_add_asset(Audio *audio, const char *path, bool is_music);

// NULL for a stale handle.
AudioAsset *audio_asset(const Audio *audio, Handle handle);

// Gives an asset contents, in place of any that it had; its voices go on with the new ones. The
// error gives the cause, and the asset is then unchanged.
bool audio_fill_asset(Audio *audio, AudioAsset *asset, Span file, Error *error);

// Whether its file has loop tags that make no sense, and so repeats as a whole.
bool audio_has_bad_loop(const AudioAsset *asset);

// Its voices fade out. The contents last while they do, and while a snapshot has the asset.
void audio_remove_asset(Audio *audio, Handle handle);

typedef struct {
    float volume, pitch;
    float pan; // From -1, left, to 1.
    float fade_in;
    bool looping;
    int bus;
    Source source;
} Playback;

// Over MAX_VOICES or the sound's own limit, the oldest voice fades out; loops are the last to go.
// Returns NO_VOICE for a sound with no contents.
VoiceId audio_play_sound(Audio *audio, const AudioAsset *sound, Playback playback);

// These ignore a voice that has finished. One that is fading out no longer counts as playing.
void audio_set_voice_volume(Audio *audio, VoiceId id, float volume, float fade);
void audio_set_voice_pitch(Audio *audio, VoiceId id, float pitch);
void audio_set_voice_pan(Audio *audio, VoiceId id, float pan);
void audio_set_voice_place(Audio *audio, VoiceId id, Vec2 place);
void audio_set_voice_looping(Audio *audio, VoiceId id, bool looping);
void audio_stop_voice(Audio *audio, VoiceId id, float fade);
void audio_pause_voice(Audio *audio, VoiceId id, bool paused);

// A time outside the sound means its nearer end, or for a loop where it would be by then.
void audio_seek_voice(Audio *audio, VoiceId id, double seconds);

// Replays hold the numbers of both kinds of phase.
typedef enum { VOICE_GONE, VOICE_PLAYING, VOICE_PAUSED } VoicePhase;

VoicePhase audio_voice_phase(const Audio *audio, VoiceId id);

typedef enum { MUSIC_EMPTY, MUSIC_PLAYING, MUSIC_AT_END, MUSIC_PAUSED } MusicPhase;

typedef struct {
    MusicPhase phase;
    int64_t position; // In samples at MIX_RATE, rounded up so that it reaches the duration.
    double duration;  // In seconds.
    float volume;
} MusicState;

// Starts a track from its beginning, while the channel's former one fades out. A track that is on
// both channels is heard once, at the greater of their volumes.
void audio_play_music(Audio *audio, int channel, const AudioAsset *track, bool looping, float fade);
void audio_stop_music(Audio *audio, int channel, float fade);
void audio_pause_music(Audio *audio, int channel, bool paused);
void audio_seek_music(Audio *audio, int channel, double seconds);
void audio_set_music_volume(Audio *audio, int channel, float volume, float fade);
MusicState audio_music_state(const Audio *audio, int channel);
