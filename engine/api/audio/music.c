// Music tracks and the two channels.
#include "api/audio/audio.h"

static bool is_channel(lua_Integer number) {
    return number >= 0 && number < MUSIC_CHANNEL_COUNT;
}

static int l_music_load(lua_State *L) {
    return load_audio_asset(L, HANDLE_MUSIC);
}

static int l_music_unload(lua_State *L) {
    return unload_audio_asset(L, HANDLE_MUSIC);
}

// The loop flag is at `index`, and the channel after it.
static int play(lua_State *L, int index, float fade) {
    if (is_absent(L, 1)) return 0;
    const AudioAsset *track = check_audio_asset(L, 1, HANDLE_MUSIC);
    lua_Integer channel = opt_integer(L, index + 1, 0);
    note_played(L, track);
    audio_play_music(audio_of(L), is_channel(channel) ? (int)channel : 0, track,
                     check_flag(L, index), fade);
    return 0;
}

static int l_music_play(lua_State *L) {
    return play(L, 2, 0);
}

static int l_music_crossfade(lua_State *L) {
    return play(L, 3, check_non_negative(L, 2));
}

static int l_music_stop(lua_State *L) {
    lua_Integer wanted = opt_integer(L, 1, -1);
    float fade = opt_fade(L, 2);
    for (int channel = 0; channel < MUSIC_CHANNEL_COUNT; channel++) {
        if (wanted < 0 || wanted == channel) audio_stop_music(audio_of(L), channel, fade);
    }
    return 0;
}

static int set_paused(lua_State *L, bool paused) {
    int wanted = is_absent(L, 1) ? -1 : check_int_between(L, 1, -1, MUSIC_CHANNEL_COUNT - 1);
    for (int channel = 0; channel < MUSIC_CHANNEL_COUNT; channel++) {
        if (wanted < 0 || wanted == channel) audio_pause_music(audio_of(L), channel, paused);
    }
    return 0;
}

static int l_music_pause(lua_State *L) {
    return set_paused(L, true);
}

static int l_music_resume(lua_State *L) {
    return set_paused(L, false);
}

static int l_music_seek(lua_State *L) {
    double seconds = check_finite(L, 1);
    int channel = is_absent(L, 2) ? 0 : check_int_between(L, 2, 0, MUSIC_CHANNEL_COUNT - 1);
    audio_seek_music(audio_of(L), channel, seconds);
    return 0;
}

static int l_music_set_volume(lua_State *L) {
    float volume = check_float(L, 1);
    lua_Integer channel = opt_integer(L, 2, -1);
    float fade = opt_fade(L, 3);
    if (channel < 0) audio_set_master_volume(audio_of(L), MASTER_MUSIC, volume, fade);
    if (is_channel(channel)) audio_set_music_volume(audio_of(L), (int)channel, volume, fade);
    return 0;
}

static MusicState opt_channel_state(lua_State *L, int index) {
    lua_Integer channel = opt_integer(L, index, 0);
    if (!is_channel(channel)) return (MusicState){.phase = MUSIC_EMPTY, .volume = 1};
    return audio_music_state(audio_of(L), (int)channel);
}

static int l_music_get_volume(lua_State *L) {
    lua_pushnumber(L, opt_channel_state(L, 1).volume);
    return 1;
}

static int push_is_in_phase(lua_State *L, MusicPhase wanted) {
    MusicPhase phase = opt_channel_state(L, 1).phase;
    lua_pushboolean(L, outside_integer(L, GATE_MUSIC_STATE, phase) == wanted);
    return 1;
}

static int l_music_is_playing(lua_State *L) {
    return push_is_in_phase(L, MUSIC_PLAYING);
}

static int l_music_is_paused(lua_State *L) {
    return push_is_in_phase(L, MUSIC_PAUSED);
}

static int l_music_at_end(lua_State *L) {
    return push_is_in_phase(L, MUSIC_AT_END);
}

static int l_music_get_position(lua_State *L) {
    MusicState state = opt_channel_state(L, 1);
    int64_t samples = outside_integer(L, GATE_MUSIC_POSITION, state.position);
    lua_pushnumber(L, MIN((double)samples / MIX_RATE, state.duration));
    return 1;
}

static int l_music_get_duration(lua_State *L) {
    lua_pushnumber(L, opt_channel_state(L, 1).duration);
    return 1;
}

static int l_music_set_bus(lua_State *L) {
    return set_asset_bus(L, HANDLE_MUSIC);
}

void open_music(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(music_load),
        BINDING(music_unload),
        BINDING(music_set_bus),
        BINDING(music_play),
        BINDING(music_crossfade),
        BINDING(music_stop),
        BINDING(music_set_volume),
        BINDING(music_get_volume),
        BINDING(music_is_playing),
        BINDING(music_at_end),
        BINDING(music_get_position),
        BINDING(music_get_duration),
        BINDING(music_pause),
        BINDING(music_resume),
        BINDING(music_seek),
        BINDING(music_is_paused),
        {0},
    };
    define_globals(L, functions);
}
