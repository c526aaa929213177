// What the audio bindings share.
#pragma once
#include "api/binding.h"
#include "audio/audio.h"

static inline Audio *audio_of(lua_State *L) {
    return modules_of(L)->audio;
}

// `kind` is HANDLE_SOUND or HANDLE_MUSIC. The last three are whole bindings.
AudioAsset *check_audio_asset(lua_State *L, int index, HandleKind kind);
int load_audio_asset(lua_State *L, HandleKind kind);
int unload_audio_asset(lua_State *L, HandleKind kind);
int set_asset_bus(lua_State *L, HandleKind kind);

// Tells a test that is watching.
void note_played(lua_State *L, const AudioAsset *asset);

// Gives a warning and NO_BUS for an unknown name.
int find_bus(lua_State *L, const char *name);

static inline float opt_fade(lua_State *L, int index) {
    return opt_non_negative(L, index, 0);
}

void open_sounds(lua_State *L);
void open_music(lua_State *L);
