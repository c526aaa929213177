#include "platform/steam_library.h"

#include "platform/disk.h"
#include "platform/program.h"

#include <SDL_error.h>
#include <SDL_loadso.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#ifdef _WIN32
#define LIBRARY_NAME "steam_api64.dll"
#else
#define LIBRARY_NAME "libsteam_api.so"
#endif

struct SteamLibrary {
    void *object;
    const char *missing; // The first function that it should have had.
    void *stats, *friends;
    void (*shut_down)(void);
    void (*run_callbacks)(void);
    const char *(*get_name)(void *friends);
    bool (*set_presence)(void *friends, const char *key, const char *value);
    bool (*set_achievement)(void *stats, const char *name);
    bool (*clear_achievement)(void *stats, const char *name);
    bool (*get_achievement)(void *stats, const char *name, bool *achieved);
    bool (*get_integer)(void *stats, const char *name, int32_t *value);
    bool (*set_integer)(void *stats, const char *name, int32_t value);
    bool (*get_float)(void *stats, const char *name, float *value);
    bool (*set_float)(void *stats, const char *name, float value);
    bool (*store)(void *stats);
};

static void *need(SteamLibrary *library, const char *name) {
    void *function = SDL_LoadFunction(library->object, name);
    if (!function && !library->missing) library->missing = name;
    return function;
}

static void find_functions(SteamLibrary *library) {
    library->shut_down = need(library, "SteamAPI_Shutdown");
    library->run_callbacks = need(library, "SteamAPI_RunCallbacks");
    library->get_name = need(library, "SteamAPI_ISteamFriends_GetPersonaName");
    library->set_presence = need(library, "SteamAPI_ISteamFriends_SetRichPresence");
    library->set_achievement = need(library, "SteamAPI_ISteamUserStats_SetAchievement");
    library->clear_achievement = need(library, "SteamAPI_ISteamUserStats_ClearAchievement");
    library->get_achievement = need(library, "SteamAPI_ISteamUserStats_GetAchievement");
    library->get_integer = need(library, "SteamAPI_ISteamUserStats_GetStatInt32");
    library->set_integer = need(library, "SteamAPI_ISteamUserStats_SetStatInt32");
    library->get_float = need(library, "SteamAPI_ISteamUserStats_GetStatFloat");
    library->set_float = need(library, "SteamAPI_ISteamUserStats_SetStatFloat");
    library->store = need(library, "SteamAPI_ISteamUserStats_StoreStats");
}

// A library has one version of each interface, and its flat functions suit that one.
static void *find_interface(const SteamLibrary *library, const char *name, int oldest) {
    enum { VERSIONS_TRIED = 20 };
    for (int version = oldest + VERSIONS_TRIED; version >= oldest; version--) {
        char accessor[64];
        snprintf(accessor, sizeof accessor, "SteamAPI_%s_v%03d", name, version);
        void *(*get)(void) = SDL_LoadFunction(library->object, accessor);
        if (get) return get();
    }
    return NULL;
}

// Newer libraries have the first way to start, and older ones one of the others.
static bool initialise(const SteamLibrary *library, Error *error) {
    int (*start)(char *reason) = SDL_LoadFunction(library->object, "SteamAPI_InitFlat");
    bool (*start_plainly)(void) = SDL_LoadFunction(library->object, "SteamAPI_Init");
    if (!start_plainly) start_plainly = SDL_LoadFunction(library->object, "SteamAPI_InitSafe");
    char reason[1024 + 1] = ""; // It is a SteamErrMsg.
    if (!start && !start_plainly) return fail(error, "it has no SteamAPI_InitFlat");
    if (start ? start(reason) == 0 : start_plainly()) return true;
    return fail(error, "%s", *reason ? reason : "is Steam running, and steam_appid.txt there?");
}

static bool start(SteamLibrary *library, const char *path, Error *error) {
    library->object = SDL_LoadObject(path);
    if (!library->object) return fail(error, "%s", SDL_GetError());
    find_functions(library);
    if (library->missing) return fail(error, "it has no %s", library->missing);
    if (!initialise(library, error)) return false;
    library->stats = find_interface(library, "SteamUserStats", 11);
    library->friends = find_interface(library, "SteamFriends", 17);
    if (!library->stats || !library->friends) {
        library->shut_down();
        return fail(error, "it has no interface for stats or for friends");
    }
    // Newer ones have no such function, as Steam fetches the stats before the game starts.
    bool (*request)(void *stats) =
        SDL_LoadFunction(library->object, "SteamAPI_ISteamUserStats_RequestCurrentStats");
    if (request) request(library->stats);
    return true;
}

// The caller frees it.
static char *library_path(bool in_game_folder) {
    if (in_game_folder && disk_look(LIBRARY_NAME).kind == DISK_FILE) {
        return disk_absolute(LIBRARY_NAME);
    }
    char *program = program_path();
    int folder = (int)strlen(program);
    while (folder > 0 && !strchr("/\\", program[folder - 1])) folder--;
    char *path = folder ? text_format("%.*s" LIBRARY_NAME, folder, program) : text_copy("");
    free(program);
    return path;
}

// The object is never unloaded, as threads of its own may still be running in it.
SteamLibrary *steam_library_open(bool in_game_folder) {
    char *path = library_path(in_game_folder);
    SteamLibrary library = {0};
    Error error;
    bool is_there = disk_look(path).kind == DISK_FILE;
    bool has_started = is_there && start(&library, path, &error);
    if (is_there && !has_started) {
        fprintf(stderr, "note: the game runs without Steam: %s did not start: %s\n", LIBRARY_NAME,
                error.message);
    }
    free(path);
    return has_started ? memory_copy(&library, sizeof library) : NULL;
}

void steam_library_close(SteamLibrary *library) {
    library->shut_down();
    free(library);
}

void steam_library_pump(SteamLibrary *library) {
    library->run_callbacks();
}

// Steam knows the type of each stat, and refuses the other.
static bool set_stat(const SteamLibrary *library, const char *name, double value) {
    int32_t former;
    if (!library->get_integer(library->stats, name, &former)) {
        return fabs(value) <= FLT_MAX && library->set_float(library->stats, name, (float)value);
    }
    bool fits = value == floor(value) && value >= INT32_MIN && value <= INT32_MAX;
    return fits && library->set_integer(library->stats, name, (int32_t)value);
}

static bool act(const SteamLibrary *library, SteamRequest request) {
    switch (request.verb) {
    case STEAM_SET_ACHIEVEMENT:
        return request.number ? library->set_achievement(library->stats, request.key)
                              : library->clear_achievement(library->stats, request.key);
    case STEAM_SET_STAT: return set_stat(library, request.key, request.number);
    case STEAM_STORE: return library->store(library->stats);
    case STEAM_SET_PRESENCE:
        return library->set_presence(library->friends, request.key, request.text);
    default: return request.verb == STEAM_RUNNING;
    }
}

void steam_library_ask(SteamLibrary *library, SteamRequest request, Bytes *answer) {
    bool achieved = false;
    int32_t integer = 0;
    float number = 0;
    if (request.verb == STEAM_NAME) {
        const char *name = library->get_name(library->friends);
        array_push(answer, 1);
        if (name) bytes_append(answer, name, strlen(name));
    } else if (request.verb == STEAM_GET_ACHIEVEMENT) {
        if (library->get_achievement(library->stats, request.key, &achieved))
            bytes_put_double(answer, achieved);
    } else if (request.verb == STEAM_GET_STAT) {
        if (library->get_integer(library->stats, request.key, &integer))
            bytes_put_double(answer, integer);
        else if (library->get_float(library->stats, request.key, &number))
            bytes_put_double(answer, number);
    } else if (act(library, request)) {
        array_push(answer, 1);
    }
}
