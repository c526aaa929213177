// How a test stands in for the player's system, and sees what the game has asked of that.
#include "api/system/system.h"
#include "api/tools/host.h"
#include "input/touch.h"
#include "platform/devices.h"
#include "platform/steam.h"

static int queue(lua_State *L, Event event) {
    array_push(modules_of(L)->events, event);
    return 0;
}

static int l_inject_finger(lua_State *L) {
    Event event = {.kind = EVENT_LIFT, .code = check_int_between(L, 1, 0, INT32_MAX)};
    if (is_absent(L, 2)) return queue(L, event);
    Vec2 place = check_vec2(L, 2);
    return queue(L,
                 (Event){EVENT_FINGER, 0, event.code, event_units(place.x), event_units(place.y)});
}

static int l_inject_plug(lua_State *L) {
    int pad = check_int_between(L, 1, 1, INT16_MAX);
    return queue(L,
                 (Event){EVENT_PAD_PLUG, pad - 1, .x = 1, .y = check_choice(L, 2, PAD_KIND_NAMES)});
}

static int l_inject_leaving(lua_State *L) {
    return queue(L, (Event){.kind = check_flag(L, 1) ? EVENT_CLOSE : EVENT_HIDDEN});
}

static int l_inject_text(lua_State *L) {
    static const char *const kinds[] = {
        [DROP_FILE] = "file", [DROP_TEXT] = "text", "unfinished", NULL};
    Event event = {.kind = EVENT_DROP, .x = check_choice(L, 1, kinds)};
    if (event.x > DROP_TEXT)
        event = (Event){EVENT_COMPOSE, .x = check_int_between(L, 3, 0, INT32_MAX)};
    if (events_add_with_text(modules_of(L)->events, event, check_path(L, 2))) return 0;
    raise_error(L, "the text may have at most %d bytes", MAX_EVENT_TEXT);
}

static int l_pretend_key(lua_State *L) {
    Control key;
    Error error;
    const char *name = check_string(L, 1), *label = check_string(L, 2);
    if (!control_find(CONTROL_KEY, name, &key, &error)) raise_error(L, "%s", error.message);
    uint32_t character = *label ? text_next_codepoint(&label) : 0;
    if (!character || *label) raise_error(L, "the label of '%s' must be one character", name);
    if (devices_pretend_key(modules_of(L)->devices, key.code, character)) return 0;
    raise_error(L, "the key '%s' is the same in every layout", name);
}

static int l_pretend_displays(lua_State *L) {
    Size sizes[MAX_PRETENDED_DISPLAYS];
    int count = (lua_gettop(L) + 1) / 2;
    if (count < 1 || count > MAX_PRETENDED_DISPLAYS) {
        raise_error(L, "there must be from 1 to %d displays", MAX_PRETENDED_DISPLAYS);
    }
    for (int i = 0; i < count; i++) {
        sizes[i].width = check_int_between(L, 2 * i + 1, 1, IMAGE_MAX_SIDE);
        sizes[i].height = check_int_between(L, 2 * i + 2, 1, IMAGE_MAX_SIDE);
    }
    window_pretend_displays(modules_of(L)->window, sizes, count);
    return 0;
}

static int l_cursor(lua_State *L) {
    const Cursors *cursors = window_cursors(modules_of(L)->window);
    lua_pushstring(L, cursors->current ? cursors->names.list.items[cursors->current - 1] : NULL);
    return 1;
}

static int l_opened_urls(lua_State *L) {
    push_text_list(L, &modules_of(L)->observer->opened_urls);
    return 1;
}

static int l_steam_entries(lua_State *L) {
    const SteamEntries *entries = steam_entries(modules_of(L)->steam);
    if (!entries) return 0;
    lua_newtable(L);
    array_each (entry, entries) {
        lua_newtable(L);
        set_string(L, "key", entry->key);
        set_boolean(L, "is_stat", entry->verb == STEAM_SET_STAT);
        if (entry->text) set_string(L, "text", entry->text);
        entry->is_stored ? push_plain_number(L, entry->stored) : lua_pushnil(L);
        lua_setfield(L, -2, "stored");
        lua_rawseti(L, -2, entry - entries->items + 1);
    }
    return 1;
}

static int l_touch_targets(lua_State *L) {
    lua_pushboolean(L, modules_of(L)->observer->attention.fingers);
    int count = 1;
    luaL_checkstack(L, 2 * MAX_ZONES, NULL);
    for (const ZoneShape *zone; (zone = touch_zone(modules_of(L)->input, (size_t)count / 2));) {
        count += push_vec2(L, zone->center);
    }
    return count;
}

void open_host_player(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(inject_finger),
        BINDING(inject_plug),
        BINDING(inject_leaving),
        BINDING(inject_text),
        BINDING(pretend_key),
        BINDING(pretend_displays),
        BINDING(cursor),
        BINDING(opened_urls),
        BINDING(steam_entries),
        BINDING(touch_targets),
        {0},
    };
    define_host(L, functions);
}
