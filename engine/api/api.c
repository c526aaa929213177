#include "api/api.h"

#include "api/binding.h"
#include "api/core/collector.h"
#include "api/core/door.h"
#include "api/core/failure.h"
#include "api/core/hints.h"
#include "api/core/interpreter.h"
#include "api/core/loader.h"
#include "api/core/schema.h"
#include "api/files/files.h"
#include "api/system/system.h"
#include "api/topics.h"

#include <lualib.h>

void *topic_create(lua_State *L, Topic topic, size_t size, TopicRelease *release) {
    Api *api = api_of(L);
    api->topics[topic].release = release;
    return api->topics[topic].state = heap_zeroed(1, size);
}

Api *api_create(Modules modules) {
    // The tools keep a copy of the globals, so they come after all but what is for the game alone.
    static void (*const openers[])(lua_State *) = {
        luaL_openlibs,  open_handles, open_mistakes, open_options, open_assets,     open_loader,
        open_schema,    open_system,  open_files,    open_saves,   open_util,       open_json,
        open_documents, open_input,   open_audio,    open_draw,    open_physics,    open_particles,
        open_tilemap,   open_nav,     open_mover,    open_camera,  open_inspection, open_export,
        open_serials,   open_tools,   open_wrappers,
    };
    Api *api = HEAP_NEW(Api);
    api->modules = modules;
    api->L = interpreter_create(api);
    create_files_state(api->L);
    door_pass(api, SIDE_TOOLS);
    for (size_t i = 0; i < COUNT_OF(openers); i++) openers[i](api->L);
    return api;
}

void api_destroy(Api *api) {
    door_pass(api, SIDE_GAME); // A replay leaves the world alone, also in its finalizers.
    api_stop_watchdog(api);
    lua_close(api->L);
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (api->topics[topic].release) api->topics[topic].release(api->topics[topic].state);
        heap_free(api->topics[topic].state);
    }
    names_free(&api->warned);
    array_each (warning, &api->warnings) failure_free(warning);
    array_free(&api->warnings);
    failure_free(&api->failure);
    failure_free(&api->raised);
    heap_free(api);
}

const Failure *api_failure(const Api *api) {
    return api->failure.message ? &api->failure : NULL;
}

uint64_t api_code_hash(const Api *api) {
    return api->code_hash;
}

static int run_main(lua_State *L) {
    push_numbering_apart(L, "start");
    lua_toclose(L, -1);
    begin_files(L);
    begin_system(L);
    name_library_functions(L);
    lua_settop(L, 0);
    push_game_chunk(L, "main.lua");
    lua_call(L, 0, 0);
    if (!wishes_of(L)->started) {
        raise_error(L, "main.lua did not start the engine; begin it with require('anchor')({})");
    }
    warn_of_misspelt_callback(L, "update");
    warn_of_misspelt_callback(L, "draw");
    return 0;
}

// Pushes a global function that the game may have left out. A metatable on _G may supply it.
static bool push_callback(lua_State *L, const char *name) {
    if (lua_getglobal(L, name) == LUA_TNIL) return false;
    if (lua_isfunction(L, -1) || lua_istable(L, -1)) return true;
    raise_error(L, "the global '%s' must be a function, but is a %s", name, luaL_typename(L, -1));
}

static int run_update(lua_State *L) {
    peek_run_waiting_finalizers(L);
    collector_adapt(L);
    if (!push_callback(L, "update")) return 0;
    lua_pushnumber(L, STEP_SECONDS);
    lua_call(L, 1, 0);
    return 0;
}

static int run_draw(lua_State *L) {
    if (push_callback(L, "draw")) {
        lua_call(L, 0, 0);
    } else if (launch_of(L)->mode == MODE_NORMAL) {
        raise_error(L, "the game has no draw; define a global function draw() in main.lua");
    }
    return 0;
}

static bool run_game(Api *api, lua_CFunction function, int seconds) {
    lua_pushcfunction(api->L, function);
    api_allow_time(api, seconds);
    bool ok = door_call(api, SIDE_GAME, 0, 0);
    api_allow_time(api, 0);
    return ok;
}

bool api_run_main(Api *api) {
    return run_game(api, run_main, SECONDS_FOR_LOADING);
}

bool api_update(Api *api) {
    return run_game(api, run_update, SECONDS_FOR_A_MOVE);
}

bool api_draw(Api *api) {
    return run_game(api, run_draw, SECONDS_FOR_A_MOVE);
}

bool api_draw_aside(Api *api) {
    const SystemState *system = topic_state(api->L, TOPIC_SYSTEM);
    Random shared = *api->modules.random;
    void *luas = memory_copy(system->math_generator, system->math_generator_size);
    bool ok = api_draw(api);
    *api->modules.random = shared;
    memcpy(system->math_generator, luas, system->math_generator_size);
    free(luas);
    return ok;
}

bool api_after_frame(Api *api) {
    return api->modules.launch->mode != MODE_RENDER || run_game(api, save_frame_if_set_up, 0);
}
