// Steam's achievements, stats and presence. Each answer is recorded under the question's name.
#include "platform/steam.h"
#include "api/system/system.h"

typedef struct {
    Steam *steam;
    SteamRequest request;
} Question;

static void ask_steam(void *context, Bytes *answer) {
    const Question *question = context;
    steam_ask(question->steam, question->request, answer);
}

// The answer is empty if Steam is absent or has refused.
static Span ask(lua_State *L, SteamRequest request) {
    const char *name =
        lua_pushfstring(L, "steam %d %s", (int)request.verb, request.key ? request.key : "");
    Question question = {modules_of(L)->steam, request};
    Span answer;
    return outside_named(L, name, ask_steam, &question, &answer) ? answer : (Span){0};
}

static int push_success(lua_State *L, SteamRequest request) {
    lua_pushboolean(L, ask(L, request).size > 0);
    return 1;
}

// Pushes nil and returns false if there is no answer.
static bool ask_number(lua_State *L, SteamVerb verb, double *number) {
    Reader reader = {ask(L, (SteamRequest){verb, .key = check_path(L, 1)}), false};
    *number = reader_double(&reader);
    if (reader.failed) lua_pushnil(L);
    return !reader.failed;
}

static int l_engine_steam_running(lua_State *L) {
    return push_success(L, (SteamRequest){.verb = STEAM_RUNNING});
}

static int l_engine_steam_name(lua_State *L) {
    Span answer = ask(L, (SteamRequest){.verb = STEAM_NAME});
    if (answer.size)
        lua_pushlstring(L, (const char *)answer.data + 1, answer.size - 1);
    else
        lua_pushnil(L);
    return 1;
}

static int l_engine_steam_set_achievement(lua_State *L) {
    return push_success(L, (SteamRequest){STEAM_SET_ACHIEVEMENT, check_path(L, 1), .number = 1});
}

static int l_engine_steam_clear_achievement(lua_State *L) {
    return push_success(L, (SteamRequest){STEAM_SET_ACHIEVEMENT, check_path(L, 1), .number = 0});
}

static int l_engine_steam_get_achievement(lua_State *L) {
    double achieved;
    if (ask_number(L, STEAM_GET_ACHIEVEMENT, &achieved)) lua_pushboolean(L, achieved != 0);
    return 1;
}

static int l_engine_steam_set_stat(lua_State *L) {
    const char *id = check_path(L, 1);
    return push_success(L, (SteamRequest){STEAM_SET_STAT, id, .number = check_finite(L, 2)});
}

static int l_engine_steam_get_stat(lua_State *L) {
    double value;
    if (ask_number(L, STEAM_GET_STAT, &value)) push_plain_number(L, value);
    return 1;
}

static int l_engine_steam_store_stats(lua_State *L) {
    return push_success(L, (SteamRequest){.verb = STEAM_STORE});
}

static int l_engine_steam_set_rich_presence(lua_State *L) {
    const char *key = check_path(L, 1), *text = is_absent(L, 2) ? "" : check_path(L, 2);
    return push_success(L, (SteamRequest){STEAM_SET_PRESENCE, key, .text = text});
}

void open_steam(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(engine_steam_running),           BINDING(engine_steam_name),
        BINDING(engine_steam_set_achievement),   BINDING(engine_steam_clear_achievement),
        BINDING(engine_steam_get_achievement),   BINDING(engine_steam_set_stat),
        BINDING(engine_steam_get_stat),          BINDING(engine_steam_store_stats),
        BINDING(engine_steam_set_rich_presence), {0},
    };
    define_globals(L, functions);
}
