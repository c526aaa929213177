#include "api/core/mistakes.h"

#include "api/core/check.h"
#include "api/core/define.h"
#include "api/core/failure.h"
#include "api/core/handles.h"
#include "api/core/outside.h"
#include "api/core/signature.h"
#include "vm/coverage.h"

#include <stdarg.h>
#include <stdio.h>

#define LATEST_ERROR "anchor.latest_error"
#define LATEST_CAUSE "anchor.latest_cause"

// A game that invents names without end must not fill the terminal or the memory.
enum { MAX_WARNINGS = 1000 };

bool find_game_frame(lua_State *L, lua_Debug *frame) {
    enum { DEEPEST = 200 }; // Finding a level takes time in proportion to it.
    for (int level = 0; level < DEEPEST && lua_getstack(L, level, frame); level++) {
        lua_getinfo(L, "Sl", frame);
        if (is_game_source(frame->source) && frame->currentline > 0) return true;
    }
    return false;
}

Place game_place(lua_State *L) {
    lua_Debug frame;
    return find_game_frame(L, &frame) ? (Place){frame.source + 1, frame.currentline} : (Place){0};
}

Place definition_place(lua_State *L, int index) {
    lua_Debug function;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">S", &function);
    if (!is_game_source(function.source)) return (Place){0};
    return (Place){function.source + 1, function.linedefined};
}

static const char *push_formatted(lua_State *L, const char *format, va_list arguments) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = push_scratch(L, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

#define FORMAT_ARGUMENTS(message)                               \
    va_list arguments;                                          \
    va_start(arguments, format);                                \
    const char *message = push_formatted(L, format, arguments); \
    va_end(arguments)

// A game that catches an error gets a string, so its cause waits in the registry for `try`.
static _Noreturn void raise_message(lua_State *L, Place place, const char *function,
                                    const char *cause) {
    lua_pushstring(L, cause);
    lua_setfield(L, LUA_REGISTRYINDEX, LATEST_CAUSE);
    const char *message =
        function ? lua_pushfstring(L, "%s: %s", function, cause) : lua_pushstring(L, cause);
    if (place.file) lua_pushfstring(L, "%s:%d: %s", place.file, place.line, message);
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, LATEST_ERROR);
    lua_error(L);
    __builtin_unreachable();
}

void raise_error(lua_State *L, const char *format, ...) {
    FORMAT_ARGUMENTS(message);
    raise_message(L, game_place(L), running_function_name(L), message);
}

void raise_argument(lua_State *L, int index, const char *format, ...) {
    FORMAT_ARGUMENTS(message);
    const char *name = running_function_name(L);
    if (name && strchr(name, ':')) index--; // Methods do not count self.
    if (index == 0) raise_error(L, "self %s; call it with a colon", message);

    Span signature = signature_find(name);
    Span parameter = signature_parameter(signature, index);
    if (!parameter.size) raise_error(L, "argument %d %s", index, message);
    raise_error(L, "argument %d (%.*s) %s; the call is %.*s", index, (int)parameter.size,
                (const char *)parameter.data, message, (int)signature.size,
                (const char *)signature.data);
}

const char *describe_value(lua_State *L, int index) {
    const char *kind = handle_kind_name(L, index);
    if (kind) return lua_pushfstring(L, "a %s", kind);
    switch (lua_type(L, index)) {
    case LUA_TNONE: return "nothing";
    case LUA_TNUMBER:
        lua_pushvalue(L, index);
        return isnan(lua_tonumber(L, -1)) ? "NaN" : lua_tostring(L, -1);
    case LUA_TNIL: return "nil";
    case LUA_TBOOLEAN: return lua_toboolean(L, index) ? "true" : "false";
    case LUA_TSTRING:
        if (lua_rawlen(L, index) > 60) return "a long string";
        return lua_pushfstring(L, "'%s'", lua_tostring(L, index));
    default: return lua_pushfstring(L, "a %s", luaL_typename(L, index));
    }
}

void raise_expected(lua_State *L, int index, const char *expected) {
    raise_argument(L, index, "must be %s, got %s", expected, describe_value(L, index));
}

static bool is_unsaid(lua_State *L, const char *subject) {
    Names *warned = &api_of(L)->warned;
    size_t count = warned->list.count;
    return count < MAX_WARNINGS && (size_t)names_add(warned, subject) == count;
}

// Under --strict nothing counts as said, so that a caught error is raised again.
static bool is_news(lua_State *L, const char *subject) {
    return launch_of(L)->strict || is_unsaid(L, subject);
}

static void print_warning(lua_State *L, Place place, const char *message) {
    Failure warning = failure_at(place, message, "");
    array_push(&api_of(L)->warnings, warning);
    if (!outside_is_repeat(L)) fprintf(stderr, "warning: %s\n", warning.message);
}

static void give_warning(lua_State *L, Place place, const char *message) {
    if (launch_of(L)->strict) raise_message(L, place, NULL, message);
    print_warning(L, place, message);
}

// Lua calls this with a __gc function and its error. One function may serve thousands of objects.
int luai_finalizerfailed(lua_State *L) {
    Place place = lua_isfunction(L, 1) ? definition_place(L, 1) : (Place){0};
    const char *subject = lua_pushfstring(L, "__gc\n%s:%d", place.file, place.line);
    if (!is_unsaid(L, subject)) return 0;
    const char *cause = lua_isstring(L, 2) ? lua_tostring(L, 2) : describe_value(L, 2);
    print_warning(L, place, lua_pushfstring(L, "a __gc function failed: %s", cause));
    if (launch_of(L)->strict) stop_game(L); // An ordinary error would go no further than here.
    return 0;
}

void warn_at(lua_State *L, Place place, const char *format, ...) {
    int top = lua_gettop(L);
    FORMAT_ARGUMENTS(message);
    if (is_news(L, message)) give_warning(L, place, message);
    lua_settop(L, top);
}

void warn_once(lua_State *L, const char *format, ...) {
    int top = lua_gettop(L);
    FORMAT_ARGUMENTS(message);
    if (is_news(L, message)) give_warning(L, game_place(L), message);
    lua_settop(L, top);
}

static const char *push_unknown(lua_State *L, const char *kind, const char *name,
                                const char *const *known, size_t count) {
    const char *meant = text_suggest(name, known, count);
    if (!meant) return lua_pushfstring(L, "unknown %s '%s'", kind, name);
    return lua_pushfstring(L, "unknown %s '%s' (did you mean '%s'?)", kind, name, meant);
}

void warn_unknown(lua_State *L, const char *kind, const char *name, const char *const *known,
                  size_t count) {
    int top = lua_gettop(L);
    char subject[256];
    snprintf(subject, sizeof subject, "%s\n%s", kind, name);
    if (is_news(L, subject))
        give_warning(L, game_place(L), push_unknown(L, kind, name, known, count));
    lua_settop(L, top);
}

void raise_unknown(lua_State *L, const char *kind, const char *name, const char *const *known,
                   size_t count) {
    raise_error(L, "%s", push_unknown(L, kind, name, known, count));
}

static int l_raise(lua_State *L) {
    raise_message(L, game_place(L), NULL, check_string(L, 1));
}

static int l_try(lua_State *L) {
    check_function(L, 1);
    int status = lua_pcall(L, lua_gettop(L) - 1, 1, 0);
    if (status == LUA_ERRMEM) lua_error(L);
    lua_pushboolean(L, status == LUA_OK);
    lua_getfield(L, LUA_REGISTRYINDEX, LATEST_ERROR);
    if (status == LUA_OK) {
        lua_pushvalue(L, 1);
    } else if (lua_rawequal(L, 1, -1)) {
        lua_getfield(L, LUA_REGISTRYINDEX, LATEST_CAUSE);
    } else {
        luaL_tolstring(L, 1, NULL);
    }
    lua_remove(L, -2);
    return 2;
}

static int l_pass_on(lua_State *L) {
    if (!lua_isthread(L, 1)) raise_expected(L, 1, "a coroutine");
    lua_settop(L, 2);
    return lua_error(L);
}

lua_State *failed_coroutine(lua_State *L, int level) {
    lua_Debug frame;
    if (!lua_getstack(L, level, &frame) || !lua_checkstack(L, 2)) return NULL;
    int top = lua_gettop(L);
    lua_getinfo(L, "f", &frame);
    bool passes_on = lua_tocfunction(L, -1) == l_pass_on && lua_getlocal(L, &frame, 1);
    lua_State *thread = passes_on ? lua_tothread(L, -1) : NULL;
    lua_settop(L, top);
    return thread && lua_status(thread) > LUA_YIELD ? thread : NULL;
}

static int l_warn(lua_State *L) {
    warn_once(L, "%s", check_string(L, 1));
    return 0;
}

// Takes the strings among the values of a list, or among the keys of any other table.
static const char **push_known_names(lua_State *L, int index, size_t *count) {
    int side = lua_rawlen(L, index) > 0 ? -1 : -2;
    size_t capacity = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) capacity++;
    const char **names = push_scratch(L, capacity, sizeof *names);
    *count = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, side) == LUA_TSTRING) names[(*count)++] = lua_tostring(L, side);
    }
    return names;
}

static int l_unknown(lua_State *L) {
    const char *kind = check_string(L, 1);
    check_table(L, 3);
    const char *name = luaL_tolstring(L, 2, NULL);
    size_t count;
    const char **known = push_known_names(L, 3, &count);
    push_unknown(L, kind, name, known, count);
    return 1;
}

static int l_suggest(lua_State *L) {
    check_table(L, 2);
    const char *name = luaL_tolstring(L, 1, NULL);
    size_t count;
    const char **known = push_known_names(L, 2, &count);
    lua_pushstring(L, text_suggest(name, known, count));
    return 1;
}

void open_mistakes(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(raise),   BINDING(try), BINDING(warn), BINDING(unknown), BINDING(suggest),
        BINDING(pass_on), {0}};
    static const luaL_Reg for_tools[] = {BINDING(suggest), {0}};
    define_natives(L, "mistakes", "mistakes.", functions);
    define_host(L, for_tools);
}
