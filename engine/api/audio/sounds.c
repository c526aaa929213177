// Sounds, and the voices that play them.
#include "api/audio/audio.h"

static int l_sound_load(lua_State *L) {
    return load_audio_asset(L, HANDLE_SOUND);
}

static int l_sound_unload(lua_State *L) {
    return unload_audio_asset(L, HANDLE_SOUND);
}

static int l_sound_get_path(lua_State *L) {
    lua_pushstring(L, is_absent(L, 1) ? "" : check_audio_asset(L, 1, HANDLE_SOUND)->path);
    return 1;
}

static void read_options(lua_State *L, int index, Playback *playback) {
    static const char *const names[] = {"pan", "bus", "loop", "fade", "x", "y", "range", NULL};
    Fields options = opt_options(L, index, "sound option", names);
    playback->pan = field_float(options, "pan", 0);
    playback->fade_in = field_float(options, "fade", 0);
    playback->looping = field_flag(options, "loop", false);
    Source *source = &playback->source;
    Vec2 given = field_vec2(options, "x", "y", vec2(NAN, NAN));
    source->is_placed = !isnan(given.x) || !isnan(given.y);
    if (source->is_placed) {
        source->place.x = (float)field_required(options, "x", ANY_FLOAT);
        source->place.y = (float)field_required(options, "y", ANY_FLOAT);
    }
    Interval ranges = {1e-6, LARGEST_FLOAT_ARGUMENT, "a positive number"};
    source->range = (float)field_number(options, "range", ranges, 0);
    const char *bus = push_string_field(options, "bus");
    if (bus) playback->bus = find_bus(L, bus);
}

static VoiceId play(lua_State *L) {
    if (is_absent(L, 1)) return NO_VOICE;
    Playback playback = {.bus = check_audio_asset(L, 1, HANDLE_SOUND)->bus};
    playback.volume = opt_float(L, 2, 1);
    playback.pitch = opt_float(L, 3, 1);
    if (lua_istable(L, 4)) read_options(L, 4, &playback); // Older games may pass anything here.
    // Reading the options may have run the game's code.
    const AudioAsset *sound = check_audio_asset(L, 1, HANDLE_SOUND);
    note_played(L, sound);
    return audio_play_sound(audio_of(L), sound, playback);
}

static int l_sound_play(lua_State *L) {
    play(L);
    return 0;
}

static int l_sound_play_handle(lua_State *L) {
    lua_pushinteger(L, play(L));
    return 1;
}

static int l_sound_set_volume(lua_State *L) {
    float volume = check_float(L, 1), fade = opt_fade(L, 2);
    audio_set_master_volume(audio_of(L), MASTER_SOUNDS, volume, fade);
    return 0;
}

static int l_sound_set_bus(lua_State *L) {
    return set_asset_bus(L, HANDLE_SOUND);
}

static int l_sound_set_voice_limit(lua_State *L) {
    int limit = is_absent(L, 2) ? MAX_VOICES : check_int_between(L, 2, 1, MAX_VOICES);
    check_audio_asset(L, 1, HANDLE_SOUND)->voice_limit = limit;
    return 0;
}

static int l_sound_handle_set_volume(lua_State *L) {
    VoiceId voice = check_integer(L, 1);
    float volume = check_float(L, 2), fade = opt_fade(L, 3);
    audio_set_voice_volume(audio_of(L), voice, volume, fade);
    return 0;
}

static int l_sound_handle_set_pitch(lua_State *L) {
    VoiceId voice = check_integer(L, 1);
    audio_set_voice_pitch(audio_of(L), voice, check_float(L, 2));
    return 0;
}

static int l_sound_handle_set_pan(lua_State *L) {
    VoiceId voice = check_integer(L, 1);
    audio_set_voice_pan(audio_of(L), voice, check_float(L, 2));
    return 0;
}

static int l_sound_handle_set_position(lua_State *L) {
    VoiceId voice = check_integer(L, 1);
    audio_set_voice_place(audio_of(L), voice, check_vec2(L, 2));
    return 0;
}

static int l_sound_handle_set_looping(lua_State *L) {
    audio_set_voice_looping(audio_of(L), check_integer(L, 1), check_flag(L, 2));
    return 0;
}

static int l_sound_handle_stop(lua_State *L) {
    VoiceId voice = check_integer(L, 1);
    audio_stop_voice(audio_of(L), voice, opt_fade(L, 2));
    return 0;
}

static int l_sound_handle_pause(lua_State *L) {
    audio_pause_voice(audio_of(L), check_integer(L, 1), true);
    return 0;
}

static int l_sound_handle_resume(lua_State *L) {
    audio_pause_voice(audio_of(L), check_integer(L, 1), false);
    return 0;
}

static int l_sound_handle_seek(lua_State *L) {
    VoiceId voice = check_integer(L, 1);
    audio_seek_voice(audio_of(L), voice, check_finite(L, 2));
    return 0;
}

static int push_is_in_phase(lua_State *L, VoicePhase wanted) {
    VoicePhase phase = audio_voice_phase(audio_of(L), check_integer(L, 1));
    lua_pushboolean(L, outside_integer(L, GATE_VOICES, phase) == wanted);
    return 1;
}

static int l_sound_handle_is_playing(lua_State *L) {
    return push_is_in_phase(L, VOICE_PLAYING);
}

static int l_sound_handle_is_paused(lua_State *L) {
    return push_is_in_phase(L, VOICE_PAUSED);
}

void open_sounds(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(sound_load),
        BINDING(sound_unload),
        BINDING(sound_get_path),
        BINDING(sound_play),
        BINDING(sound_play_handle),
        BINDING(sound_set_volume),
        BINDING(sound_set_bus),
        BINDING(sound_set_voice_limit),
        BINDING(sound_handle_set_volume),
        BINDING(sound_handle_set_pitch),
        BINDING(sound_handle_set_pan),
        BINDING(sound_handle_set_position),
        BINDING(sound_handle_set_looping),
        BINDING(sound_handle_stop),
        BINDING(sound_handle_pause),
        BINDING(sound_handle_resume),
        BINDING(sound_handle_seek),
        BINDING(sound_handle_is_playing),
        BINDING(sound_handle_is_paused),
        {0},
    };
    define_globals(L, functions);
}
