// What sounds and music have in common: loading, the masters and the buses.
#include "api/audio/audio.h"

#include "api/topics.h"

AudioAsset *check_audio_asset(lua_State *L, int index, HandleKind kind) {
    AudioAsset *asset = audio_asset(audio_of(L), check_handle(L, index, kind));
    if (!asset) raise_stale(L, index, kind);
    return asset;
}

static bool reload(const Modules *modules, Handle handle, Span contents, Error *error) {
    AudioAsset *asset = audio_asset(modules->audio, handle);
    return !asset || audio_fill_asset(modules->audio, asset, contents, error);
}

int load_audio_asset(lua_State *L, HandleKind kind) {
    const char *path = check_path(L, 1);
    Audio *audio = audio_of(L);
    bool unread = launch_of(L)->mode == MODE_HEADLESS;
    if (unread && !push_real_path(L, path)) warn_once(L, "cannot read '%s': no such file", path);
    Span file = unread ? (Span){0} : push_file(L, path);

    Handle handle = audio_add_asset(audio, path, kind == HANDLE_MUSIC);
    Error error;
    if (!unread && !reload(modules_of(L), handle, file, &error)) {
        audio_remove_asset(audio, handle);
        raise_error(L, "cannot load '%s': %s", path, error.message);
    }
    if (audio_has_bad_loop(audio_asset(audio, handle))) {
        warn_once(L, "the loop tags of '%s' mark no part of it, so all of it repeats", path);
    }
    if (!unread) remember_asset(L, path, reload, handle);
    push_handle(L, kind, handle);
    return 1;
}

int unload_audio_asset(lua_State *L, HandleKind kind) {
    check_audio_asset(L, 1, kind);
    audio_remove_asset(audio_of(L), check_handle(L, 1, kind));
    return 0;
}

void note_played(lua_State *L, const AudioAsset *asset) {
    observer_note_sound(modules_of(L)->observer, asset->path);
}

int find_bus(lua_State *L, const char *name) {
    const Names *names = audio_bus_names(audio_of(L));
    int bus = names_find(names, name);
    if (bus >= 0) return bus;
    warn_unknown(L, "audio bus", name, KNOWN(names));
    return NO_BUS;
}

static int l_audio_set_master_volume(lua_State *L) {
    float volume = check_float(L, 1), fade = opt_fade(L, 2);
    audio_set_master_volume(audio_of(L), MASTER_ALL, volume, fade);
    return 0;
}

static int l_audio_set_master_pitch(lua_State *L) {
    audio_set_master_pitch(audio_of(L), check_float(L, 1));
    return 0;
}

static int l_audio_bus_create(lua_State *L) {
    audio_add_bus(audio_of(L), check_string(L, 1));
    return 0;
}

static int l_audio_bus_set_volume(lua_State *L) {
    int bus = find_bus(L, check_string(L, 1));
    float volume = check_float(L, 2), fade = opt_fade(L, 3);
    if (bus != NO_BUS) audio_set_bus_volume(audio_of(L), bus, volume, fade);
    return 0;
}

static int l_audio_bus_get_volume(lua_State *L) {
    int bus = find_bus(L, check_string(L, 1));
    lua_pushnumber(L, bus == NO_BUS ? 1 : audio_bus_volume(audio_of(L), bus));
    return 1;
}

static int l_audio_bus_set_lowpass(lua_State *L) {
    int bus = find_bus(L, check_string(L, 1));
    float hertz = opt_positive(L, 2, NO_CUTOFF), fade = opt_fade(L, 3);
    if (bus != NO_BUS) audio_set_bus_cutoff(audio_of(L), bus, hertz, fade);
    return 0;
}

static int pause_bus(lua_State *L, bool paused) {
    int bus = find_bus(L, check_string(L, 1));
    if (bus != NO_BUS) audio_pause_bus(audio_of(L), bus, paused);
    return 0;
}

static int l_audio_bus_pause(lua_State *L) {
    return pause_bus(L, true);
}

static int l_audio_bus_resume(lua_State *L) {
    return pause_bus(L, false);
}

static int l_audio_bus_is_paused(lua_State *L) {
    lua_pushboolean(L, audio_bus_is_paused(audio_of(L), find_bus(L, check_string(L, 1))));
    return 1;
}

static int l_audio_set_listener(lua_State *L) {
    Ear ear = audio_ear(audio_of(L));
    ear.place = check_vec2(L, 1);
    ear.full = opt_non_negative(L, 3, ear.full);
    ear.range = opt_positive(L, 4, is_absent(L, 3) ? ear.range : MAX(3 * ear.full, 1));
    if (ear.range < ear.full) raise_expected(L, 4, "no less than the distance of full volume");
    check_started(L);
    audio_set_ear(audio_of(L), ear);
    return 0;
}

int set_asset_bus(lua_State *L, HandleKind kind) {
    int bus = is_absent(L, 2) ? NO_BUS : find_bus(L, check_string(L, 2));
    check_audio_asset(L, 1, kind)->bus = bus;
    return 0;
}

void open_audio(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(audio_set_master_volume),
        BINDING(audio_set_master_pitch),
        BINDING(audio_bus_create),
        BINDING(audio_bus_set_volume),
        BINDING(audio_bus_get_volume),
        BINDING(audio_bus_set_lowpass),
        BINDING(audio_bus_pause),
        BINDING(audio_bus_resume),
        BINDING(audio_bus_is_paused),
        BINDING(audio_set_listener),
        {0},
    };
    define_globals(L, functions);
    open_sounds(L);
    open_music(L);
}
