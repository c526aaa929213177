// The keyboard, the mouse and the gamepads, read directly.
#include "platform/devices.h"
#include "api/draw/image_files.h"
#include "api/input/input.h"

// Gives a warning and false for an unknown name.
static bool check_named(lua_State *L, int index, ControlKind kind, Control *control) {
    Error error;
    if (control_find(kind, check_string(L, index), control, &error)) return true;
    warn_once(L, "%s", error.message);
    return false;
}

static int push_key_flag(lua_State *L, InputFlag wanted) {
    Control key;
    bool known = check_named(L, 1, CONTROL_KEY, &key);
    if (known) devices_claim(modules_of(L)->devices, EVENT_KEY, key.code);
    if (known) attend_to_control(attention_of(L), key, wanted);
    return push_input_flag(L, known ? input_control_flags(input_of(L), key) : 0, wanted);
}

static int l_key_is_down(lua_State *L) {
    return push_key_flag(L, IS_DOWN);
}

static int l_key_is_pressed(lua_State *L) {
    return push_key_flag(L, IS_PRESSED);
}

static int l_key_is_released(lua_State *L) {
    return push_key_flag(L, IS_RELEASED);
}

static void find_character(void *L, Bytes *answer) {
    int key = (int)lua_tointeger(L, 2);
    bytes_put_unsigned(answer,
                       devices_key_character(modules_of(L)->devices, modules_of(L)->window, key));
}

static int l_key_get_label(lua_State *L) {
    Control key;
    bool known = check_named(L, 1, CONTROL_KEY, &key);
    lua_settop(L, 1);
    if (!known) return 1;
    lua_pushinteger(L, key.code);
    const char *name = control_code_name(CONTROL_KEY, key.code);
    Reader reader = {0};
    bool found =
        outside_named(L, lua_pushfstring(L, "key %s", name), find_character, L, &reader.rest);
    uint64_t character = found ? reader_unsigned(&reader) : 0;
    if (character > ' ' && character <= 0x10FFFF)
        lua_pushfstring(L, "%U", (long)character);
    else
        lua_pushstring(L, name);
    return 1;
}

static int push_mouse_flag(lua_State *L, InputFlag wanted) {
    lua_Integer number = check_integer(L, 1);
    if (number < 1 || number > MOUSE_BUTTON_COUNT) return push_input_flag(L, 0, wanted);
    Control button = {.kind = CONTROL_MOUSE, .code = (int)number};
    devices_claim(modules_of(L)->devices, EVENT_MOUSE_BUTTON, button.code);
    attend_to_control(attention_of(L), button, wanted);
    return push_input_flag(L, input_control_flags(input_of(L), button), wanted);
}

static int l_mouse_is_down(lua_State *L) {
    return push_mouse_flag(L, IS_DOWN);
}

static int l_mouse_is_pressed(lua_State *L) {
    return push_mouse_flag(L, IS_PRESSED);
}

static int l_mouse_is_released(lua_State *L) {
    return push_mouse_flag(L, IS_RELEASED);
}

static int push_pixels(lua_State *L, int64_t x, int64_t y) {
    lua_pushnumber(L, (double)x / EVENT_UNITS_PER_PIXEL);
    lua_pushnumber(L, (double)y / EVENT_UNITS_PER_PIXEL);
    return 2;
}

static int l_mouse_position(lua_State *L) {
    attention_of(L)->pointer = true;
    const Mouse *mouse = input_mouse(input_of(L));
    return push_pixels(L, mouse->x, mouse->y);
}

static int l_mouse_delta(lua_State *L) {
    attention_of(L)->pointer = true;
    warn_if_drawing(L);
    const Mouse *mouse = input_mouse(input_of(L));
    return push_pixels(L, mouse->delta_x, mouse->delta_y);
}

static int l_mouse_wheel(lua_State *L) {
    attention_of(L)->wheel = true;
    warn_if_drawing(L);
    devices_claim(modules_of(L)->devices, EVENT_WHEEL, 0);
    const Mouse *mouse = input_mouse(input_of(L));
    lua_pushinteger(L, mouse->wheel_x);
    lua_pushinteger(L, mouse->wheel_y);
    return 2;
}

static int l_mouse_set_visible(lua_State *L) {
    bool visible = check_flag(L, 1);
    wishes_of(L)->mouse_hidden = !visible;
    if (!outside_is_repeat(L)) window_set_mouse_visible(modules_of(L)->window, visible);
    return 0;
}

static int l_mouse_set_grabbed(lua_State *L) {
    bool grabbed = wishes_of(L)->mouse_grabbed = check_flag(L, 1);
    if (!outside_is_repeat(L)) window_set_mouse_grabbed(modules_of(L)->window, grabbed);
    return 0;
}

// It is read only once in a process, so what an importer makes for it must not count as the game's.
static CursorLook read_cursor(lua_State *L, const char *path, Vec2 hot_spot) {
    int shape = find_choice(path, CURSOR_SHAPES);
    if (shape >= 0) return (CursorLook){.shape = shape};
    if (!strchr(path, '.')) {
        raise_expected(
            L, 1, lua_pushfstring(L, "an image's path, or %s", push_choices(L, CURSOR_SHAPES)));
    }
    Series series = series_switch(L, SERIES_ASIDE);
    Image image = read_image_file(L, "load", path, FIRST_FRAME);
    series_switch(L, series);
    Size size = {image.width, image.height};
    bool is_small = MAX(size.width, size.height) <= LARGEST_CURSOR;
    if (is_small && hot_spot.x <= (float)size.width && hot_spot.y <= (float)size.height) {
        return (CursorLook){image, hot_spot, 0};
    }
    image_free(&image);
    if (is_small)
        raise_error(L, "the hot spot must lie within the %dx%d image", size.width, size.height);
    raise_error(L, "'%s' is %dx%d, and a cursor may have %d pixels a side", path, size.width,
                size.height, LARGEST_CURSOR);
}

static int l_mouse_set_cursor(lua_State *L) {
    const char *path = is_absent(L, 1) ? NULL : check_path(L, 1);
    float hot_x = opt_non_negative(L, 2, 0), hot_y = opt_non_negative(L, 3, 0);
    Cursors *cursors = window_cursors(modules_of(L)->window);
    int number = 0;
    if (path) {
        const char *name = lua_pushfstring(L, "%f %f %s", (double)hot_x, (double)hot_y, path);
        number = cursors_find(cursors, name);
        if (!number) number = cursors_add(cursors, name, read_cursor(L, path, vec2(hot_x, hot_y)));
    }
    wishes_of(L)->cursor = number;
    if (!outside_is_repeat(L)) cursors_choose(cursors, number);
    return 0;
}

static int opt_player(lua_State *L, int index) {
    return is_absent(L, index) ? MAIN_PAD : check_int_between(L, index, 1, PAD_SLOT_COUNT);
}

static int l_gamepad_is_connected(lua_State *L) {
    attention_of(L)->gamepad = true;
    lua_pushboolean(L, input_pad_is_connected(input_of(L), opt_player(L, 1)));
    return 1;
}

static int l_gamepad_get_kind(lua_State *L) {
    attention_of(L)->gamepad = true;
    int player = opt_player(L, 1);
    bool is_there = input_pad_is_connected(input_of(L), player);
    lua_pushstring(L, is_there ? PAD_KIND_NAMES[input_pad_kind(input_of(L), player)] : NULL);
    return 1;
}

static int l_gamepad_list(lua_State *L) {
    attention_of(L)->gamepad = true;
    lua_newtable(L);
    lua_Integer count = 0;
    for (int player = 1; player <= PAD_SLOT_COUNT; player++) {
        if (!input_pad_is_connected(input_of(L), player)) continue;
        lua_pushinteger(L, player);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int l_gamepad_get_axis(lua_State *L) {
    Control axis;
    bool known = check_named(L, 1, CONTROL_AXIS, &axis);
    int player = opt_player(L, 2);
    if (known) attend_to_control(attention_of(L), axis, IS_DOWN);
    lua_pushnumber(L, known ? input_axis_value(input_of(L), player, axis.code) : 0);
    return 1;
}

static int l_gamepad_get_stick(lua_State *L) {
    static const char *const sticks[] = {"left", "right", NULL};
    int axis = check_choice(L, 1, sticks) ? AXIS_RIGHT_X : AXIS_LEFT_X;
    int player = opt_player(L, 2);
    for (int i = 0; i < 2; i++) {
        attend_to_control(attention_of(L), (Control){.kind = CONTROL_AXIS, .code = axis + i},
                          IS_DOWN);
    }
    const Input *input = input_of(L);
    Vec2 raw =
        vec2(input_axis_value(input, player, axis), input_axis_value(input, player, axis + 1));
    return push_vec2(L, input_apply_deadzone(input, raw));
}

typedef struct {
    Devices *devices;
    int slot;
    float low, high, seconds;
} Rumble;

static bool start_rumble(void *context) {
    const Rumble *rumble = context;
    return devices_rumble(rumble->devices, rumble->slot, rumble->low, rumble->high,
                          rumble->seconds);
}

static int l_gamepad_rumble(lua_State *L) {
    Rumble rumble = {.devices = modules_of(L)->devices, .low = check_non_negative(L, 1)};
    rumble.high = check_non_negative(L, 2);
    rumble.seconds = check_non_negative(L, 3);
    rumble.slot = input_resolve_player(input_of(L), opt_player(L, 4)) - 1;
    lua_pushboolean(L, outside_try(L, GATE_DEVICES, start_rumble, &rumble));
    return 1;
}

void open_input_devices(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(key_is_down),       BINDING(key_is_pressed),
        BINDING(key_is_released),   BINDING(key_get_label),
        BINDING(mouse_is_down),     BINDING(mouse_is_pressed),
        BINDING(mouse_is_released), BINDING(mouse_position),
        BINDING(mouse_delta),       BINDING(mouse_wheel),
        BINDING(mouse_set_visible), BINDING(mouse_set_grabbed),
        BINDING(mouse_set_cursor),  BINDING(gamepad_is_connected),
        BINDING(gamepad_get_kind),  BINDING(gamepad_list),
        BINDING(gamepad_get_axis),  BINDING(gamepad_get_stick),
        BINDING(gamepad_rumble),    {0},
    };
    define_globals(L, functions);
    define_natives(L, "keys", "", (const luaL_Reg[]){BINDING(key_get_label), {0}});
}
