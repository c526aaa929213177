// What a shipped game asks of the player's system: a word before the end, displays, languages and
// the browser.
#include "platform/desktop.h"
#include "api/input/input.h"
#include "api/system/system.h"
#include "platform/window.h"

enum { MAX_URL = 8192, MAX_DISPLAYS = 64, MAX_LANGUAGES = 32 };

static int push_leaving(lua_State *L, bool is_leaving) {
    wishes_of(L)->minds_leaving = true;
    warn_if_drawing(L);
    lua_pushboolean(L, is_leaving);
    return 1;
}

static int l_engine_is_closing(lua_State *L) {
    return push_leaving(L, wishes_of(L)->is_closing);
}

static int l_engine_was_hidden(lua_State *L) {
    return push_leaving(L, wishes_of(L)->is_hidden);
}

static int l_engine_refuse_closing(lua_State *L) {
    if (!wishes_of(L)->is_closing) {
        warn_once(L, "engine_refuse_closing works only in an update in which engine_is_closing()");
    }
    wishes_of(L)->refuses_closing = true;
    return 0;
}

// Changed code may ask what a replay does not know.
static Reader ask(lua_State *L, const char *name, Asker *asker, void *context) {
    Span answer;
    return (Reader){outside_named(L, name, asker, context, &answer) ? answer : (Span){0}, false};
}

static void hand_over_scale(void *scale, Bytes *answer) {
    bytes_put_double(answer, *(double *)scale);
}

static int l_engine_set_window_scale(lua_State *L) {
    check_positive(L, 1);
    double scale = check_number(L, 1);
    check_started(L);
    if (!outside_is_repeat(L)) scale = window_set_scale(modules_of(L)->window, scale);
    Reader reader = ask(L, "window scale", hand_over_scale, &scale);
    push_plain_number(L, reader.rest.size ? reader_double(&reader) : check_number(L, 1));
    return 1;
}

static void describe_displays(void *window, Bytes *answer) {
    bytes_put_unsigned(answer, (uint64_t)window_display(window));
    for (int i = 0; i < window_display_count(window); i++) {
        Size size = window_display_size(window, i);
        const char *name = window_display_name(window, i);
        bytes_put_signed(answer, size.width);
        bytes_put_signed(answer, size.height);
        bytes_put_span(answer, (Span){name, strlen(name)});
    }
}

static int l_engine_get_displays(lua_State *L) {
    check_started(L);
    Reader reader = ask(L, "window displays", describe_displays, modules_of(L)->window);
    lua_Integer current = (lua_Integer)(reader_unsigned(&reader) % MAX_DISPLAYS) + 1;
    lua_newtable(L);
    for (int i = 1; reader.rest.size && !reader.failed && i <= MAX_DISPLAYS; i++) {
        lua_newtable(L);
        set_integer(L, "width", reader_signed(&reader));
        set_integer(L, "height", reader_signed(&reader));
        push_span(L, reader_span(&reader));
        lua_setfield(L, -2, "name");
        lua_rawseti(L, -2, i);
    }
    lua_pushinteger(L, current);
    return 2;
}

static int l_engine_set_display(lua_State *L) {
    lua_Integer number = check_integer(L, 1);
    check_started(L);
    bool moved = !outside_is_repeat(L) && number >= 1 && number <= MAX_DISPLAYS &&
                 window_move_to_display(modules_of(L)->window, (int)number - 1);
    lua_pushboolean(L, outside_integer(L, GATE_DEVICES, moved) != 0);
    return 1;
}

// A run without a window has no player, and must not depend on whose machine it is.
static void list_languages(void *context, Bytes *answer) {
    const Launch *launch = context;
    const char *given = launch_flag(launch, "--languages=");
    if (given)
        bytes_append(answer, given, strlen(given));
    else if (launch->display == DISPLAY_WINDOW)
        desktop_languages(answer);
}

static int l_engine_get_languages(lua_State *L) {
    push_span(L, ask(L, "player languages", list_languages, launch_of(L)).rest);
    const char *rest = luaL_gsub(L, lua_tostring(L, -1), "_", "-");
    lua_newtable(L);
    for (int count = 0; *(rest += strspn(rest, ", ")) && count < MAX_LANGUAGES;) {
        rest += strlen(lua_pushlstring(L, rest, strcspn(rest, ", ")));
        bool is_new = true;
        for (int i = 1; i <= count; i++) {
            lua_rawgeti(L, -2, i);
            is_new &= !lua_rawequal(L, -1, -2);
            lua_pop(L, 1);
        }
        is_new ? lua_rawseti(L, -2, ++count) : lua_pop(L, 1);
    }
    return 1;
}

static bool open_in_browser(void *L) {
    return window_is_visible(modules_of(L)->window) && !launch_of(L)->quits_ignored &&
           desktop_open_url(check_span(L, 1));
}

static int l_open_url(lua_State *L) {
    Span url = check_span(L, 1);
    if (!url_is_of_the_web(url)) raise_expected(L, 1, "an http:// or https:// address");
    if (url.size > MAX_URL) raise_argument(L, 1, "must have at most %d bytes", MAX_URL);
    Observer *observer = modules_of(L)->observer;
    if (observer->active) text_list_add(&observer->opened_urls, url.data);
    lua_pushboolean(L, outside_try(L, GATE_DEVICES, open_in_browser, L));
    return 1;
}

void open_desktop(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(engine_is_closing),
        BINDING(engine_refuse_closing),
        BINDING(engine_was_hidden),
        BINDING(engine_set_window_scale),
        BINDING(engine_get_displays),
        BINDING(engine_set_display),
        BINDING(engine_get_languages),
        BINDING(open_url),
        {0},
    };
    define_globals(L, functions);
}
