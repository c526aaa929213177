#include "api/core/failure.h"

#include "api/binding.h"
#include "api/core/hints.h"
#include "vm/wording.h"

Failure failure_at(Place place, const char *cause, const char *traceback) {
    char *prefix = place.file ? text_format("%s:%d: ", place.file, place.line) : text_copy("");
    char *message = text_format("%s%s", prefix, cause);
    Failure failure = {.message = heap_copy_text(message),
                       .traceback = heap_copy_text(traceback),
                       .file = place.file ? heap_copy_text(place.file) : NULL,
                       .line = place.line,
                       .cause = strlen(prefix)};
    free(prefix);
    free(message);
    return failure;
}

// The place that the message begins with, if that is in the game's own code, or else the game's
// innermost call. `*message` moves past a place that is taken from it.
static Place take_place(lua_State *L, lua_State *origin, const char **message) {
    Place innermost = game_place(origin);
    if (!innermost.file) innermost = game_place(L);
    Blame blame;
    if (!wording_blame(*message, &blame)) return innermost;
    const char *file = lua_pushlstring(L, blame.file.data, blame.file.size);
    if (text_starts_with(file, "anchor/") || text_starts_with(file, "tools/")) return innermost;
    *message = blame.cause;
    return (Place){file, blame.line};
}

// Pushes the traceback from a level on, after those of the coroutines that the error came out of.
// Returns the innermost of them all.
static lua_State *push_traceback(lua_State *L, int level) {
    lua_State *thread = L;
    luaL_traceback(L, L, NULL, level);
    for (lua_State *inner; (inner = failed_coroutine(thread, level)); thread = inner, level = 0) {
        const char *outer_frames = strchr(lua_tostring(L, -1), '\n');
        luaL_traceback(L, inner, NULL, 0);
        lua_pushstring(L, outer_frames ? outer_frames : "");
        lua_concat(L, 2);
        lua_replace(L, -2);
    }
    return thread;
}

void failure_describe(lua_State *L, int index, Failure *failure) {
    bool has_text = lua_isstring(L, index) || luaL_getmetafield(L, index, "__tostring");
    const char *message =
        has_text ? luaL_tolstring(L, index, NULL)
                 : lua_pushfstring(L, "error called with a %s value", luaL_typename(L, index));
    // Lua would list a message handler under the name of the call that failed.
    lua_Debug frame;
    bool in_handler =
        lua_getstack(L, 0, &frame) && lua_getinfo(L, "S", &frame) && *frame.what == 'C';
    lua_State *origin = push_traceback(L, in_handler ? 1 : 0);
    const char *traceback = lua_tostring(L, -1);
    char *hint = hint_for_error(origin, message);
    if (hint) message = lua_pushfstring(L, "%s; %s", message, hint);
    free(hint);
    Place place = take_place(L, origin, &message);
    failure_free(failure);
    *failure = failure_at(place, message, traceback);
    wording_trim_traceback(failure->traceback);
}

static int record_failure(lua_State *L) {
    failure_describe(L, 1, &api_of(L)->raised);
    lua_settop(L, 1);
    return 1;
}

static void raise_again(lua_State *L, lua_Debug *event) {
    (void)event;
    if (api_of(L)->stopping) luaL_error(L, "%s", api_of(L)->failure.message);
    lua_sethook(L, NULL, 0, 0);
}

void stop_game(lua_State *L) {
    Api *api = api_of(L);
    failure_describe(L, lua_gettop(L), &api->failure);
    api->stopping = true;
    peek_hook_every_thread(L, raise_again);
    raise_again(L, NULL);
    __builtin_unreachable();
}

// Makes the error that has come through the Api's failure, and forgets one that has not.
static void settle_failure(Api *api, bool came_through) {
    if (came_through && api->raised.message && !api->stopping) {
        failure_free(&api->failure);
        api->failure = api->raised;
        api->raised = (Failure){0};
    }
    if (api->raised.message) failure_free(&api->raised);
    api->stopping = false;
}

bool call_protected(lua_State *L, int argument_count, int result_count) {
    int base = lua_gettop(L) - argument_count;
    lua_pushcfunction(L, record_failure);
    lua_insert(L, base);
    int status = lua_pcall(L, argument_count, result_count, base);
    bool stopped = api_of(L)->stopping;
    settle_failure(api_of(L), status != LUA_OK);
    bool starved = api_of(L)->refusal.starved |= status == LUA_ERRMEM;
    api_fail_if_starved(api_of(L));
    if (status == LUA_OK && (starved || stopped)) lua_settop(L, base);
    if (status != LUA_OK) {
        Failure *failure = &api_of(L)->failure;
        if (!failure->message) { // The handler may fail.
            *failure =
                failure_at((Place){0}, lua_isstring(L, -1) ? lua_tostring(L, -1) : "error", "");
        }
        lua_pop(L, 1);
    }
    lua_remove(L, base);
    return status == LUA_OK && !starved && !stopped;
}

void push_failure(lua_State *L, const Failure *failure) {
    lua_newtable(L);
    set_string(L, "message", failure->message);
    set_string(L, "cause", failure->message + failure->cause);
    set_string(L, "traceback", failure->traceback);
    if (!failure->file) return;
    set_string(L, "file", failure->file);
    set_integer(L, "line", failure->line);
}

void failure_free(Failure *failure) {
    heap_free(failure->message);
    heap_free(failure->traceback);
    heap_free(failure->file);
    *failure = (Failure){0};
}
