// From SDL's events, virtual gamepads included, to the state that a game reads.
#include "unit.h"

#include "base/random.h"
#include "input/actions.h"
#include "input/texts.h"
#include "input/touch.h"
#include "platform/devices.h"

#include <SDL.h>

typedef struct {
    Window *window;
    Devices *devices;
    Input *input;
    EventList events;
    Uint16 motors[2];
} Rig;

static void step(Rig *rig) {
    input_end_step(rig->input);
    rig->events.count = 0;
    devices_poll(rig->devices, rig->window, &rig->events);
    input_begin_step(rig->input, &rig->events);
}

static int rig_open(void **state) {
    Rig *rig = *state = NEW(Rig);
    // The machine's own gamepads would take the first slots.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                "0x1234/0x0001,0x1234/0x0002,0x1234/0x0003");
    *rig = (Rig){.window = window_create(), .devices = devices_create(), .input = input_create()};
    step(rig);
    return 0;
}

static int rig_close(void **state) {
    Rig *rig = *state;
    input_destroy(rig->input);
    devices_destroy(rig->devices);
    window_destroy(rig->window);
    array_free(&rig->events);
    free(rig);
    return 0;
}

static InputFlags flags(const Rig *rig, const char *text) {
    Control control;
    Error error;
    assert_true(control_parse(text, &control, &error));
    return input_control_flags(rig->input, control);
}

static void send(SDL_Event event) {
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
}

static void send_key(SDL_Scancode key, bool down, bool repeat) {
    send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .repeat = repeat,
                             .keysym.scancode = key}});
}

static void send_focus(bool gained) {
    Uint8 change = gained ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

static int note_rumble(void *rig, Uint16 low, Uint16 high) {
    ((Rig *)rig)->motors[0] = low, ((Rig *)rig)->motors[1] = high;
    return 0;
}

static SDL_Joystick *plug(Rig *rig, Uint16 model) {
    SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = PAD_AXIS_COUNT,
        .nbuttons = PAD_BUTTON_COUNT,
        .vendor_id = 0x1234,
        .product_id = model,
        .userdata = rig,
        .Rumble = model == 1 ? note_rumble : NULL,
    };
    int device = SDL_JoystickAttachVirtualEx(&description);
    assert_true(device >= 0);
    step(rig);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
}

static void unplug(Rig *rig, SDL_Joystick *pad) {
    int device = 0;
    while (SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(pad)) device++;
    assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    step(rig);
}

static void press(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    step(rig);
}

RIG_TEST(a_tap_within_one_poll_shows_both_edges) {
    send_key(SDL_SCANCODE_SPACE, true, false);
    send_key(SDL_SCANCODE_SPACE, false, false);
    step(rig);
    assert_int_equal(flags(rig, "key:space"), IS_PRESSED | IS_RELEASED);
}

static void send_finger(Uint32 type, SDL_FingerID finger, float x, float y) {
    send((SDL_Event){.tfinger = {.type = type, .touchId = 5, .fingerId = finger, .x = x, .y = y}});
}

RIG_TEST(fingers_get_small_ids_and_one_movement_a_poll) {
    send_finger(SDL_FINGERDOWN, INT64_MAX, 0.5f, 0.5f);
    send_finger(SDL_FINGERDOWN, -7, 0, 0);
    send_finger(SDL_FINGERMOTION, -7, 0.1f, 0.1f);
    send_finger(SDL_FINGERMOTION, -7, 0.25f, 1);
    send_finger(SDL_FINGERMOTION, 99, 0.25f, 1);
    step(rig);
    assert_int_equal(rig->events.count, 3);
    const Finger *second = &touch_fingers(rig->input)->items[1];
    assert_true(second->id == 2 && second->x == event_units(120) && second->y == event_units(270));
    assert_int_equal(input_mouse(rig->input)->x, event_units(240));

    send_finger(SDL_FINGERUP, INT64_MAX, 0.5f, 0.5f);
    step(rig);
    assert_int_equal(flags(rig, "mouse:1"), IS_RELEASED);
    send_finger(SDL_FINGERDOWN, 100, 0, 0);
    step(rig);
    assert_int_equal(array_last(touch_fingers(rig->input)).id, 1);
}

RIG_TEST(the_mouse_stays_where_a_finger_left_it_until_the_real_one_is_used) {
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 30, .y = 30}});
    step(rig);
    send_finger(SDL_FINGERDOWN, 1, 0.5f, 0.5f);
    send_finger(SDL_FINGERUP, 1, 0.5f, 0.5f);
    step(rig);
    send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = 1, .state = SDL_PRESSED}});
    step(rig);
    assert_int_equal(input_mouse(rig->input)->x, event_units(10));

    send_finger(SDL_FINGERDOWN, 1, 0.5f, 0.5f);
    step(rig);
    window_set_size(rig->window, (Size){480, 270});
    step(rig);
    assert_int_equal(input_mouse(rig->input)->x, event_units(240));
}

RIG_TEST(drops_and_unfinished_text_arrive_and_a_closed_field_ends_the_text) {
    const Texts *texts = input_texts(rig->input);
    for (int i = 0; i < 40; i++, step(rig)) devices_want_composition(rig->devices, vec2(1, 1));
    send((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/é.png")}});
    send((SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "に"}});
    send((SDL_Event){.editExt = {SDL_TEXTEDITING_EXT, .text = SDL_strdup("にほ"), .start = 1}});
    step(rig);
    assert_true(span_equal(bytes_span(&texts->drops.items[0].value), (Span){"/é.png", 7}));
    assert_true(span_equal(bytes_span(&texts->composition), (Span){"にほ", 6}));
    assert_int_equal(texts->cursor, 1);
    for (int i = 0; i < 20; i++) step(rig);
    assert_int_equal(texts->composition.count, 0);
}

RIG_TEST(auto_repeat_is_no_press) {
    send_key(SDL_SCANCODE_A, true, false);
    step(rig);
    assert_int_equal(flags(rig, "key:a"), IS_DOWN | IS_PRESSED);
    send_key(SDL_SCANCODE_A, true, true);
    step(rig);
    assert_int_equal(flags(rig, "key:a"), IS_DOWN | IS_REPEATED);
    step(rig);
    assert_int_equal(flags(rig, "key:a"), IS_DOWN);
}

RIG_TEST(capture_passes_over_what_cannot_be_bound) {
    input_set_capturing(rig->input, true);
    send_key(SDL_SCANCODE_PRINTSCREEN, true, false);
    send_key(SDL_SCANCODE_AUDIOPLAY, true, false);
    send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = 6, .state = SDL_PRESSED}});
    send_key(SDL_SCANCODE_KP_PLUS, true, false);
    step(rig);
    ControlName name = control_name(*input_captured(rig->input));
    assert_string_equal(name.text, "key:kpplus");
}

RIG_TEST(text_and_wheel_arrive) {
    send((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "é中"}});
    send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 3}});
    send((SDL_Event){
        .wheel = {.type = SDL_MOUSEWHEEL, .y = 1, .direction = SDL_MOUSEWHEEL_FLIPPED}});
    step(rig);
    assert_int_equal(input_typed(rig->input)->count, 2);
    assert_int_equal(input_typed(rig->input)->items[1], 0x4E2D);
    assert_int_equal(input_mouse(rig->input)->wheel_y, 2);
}

static void send_press(SDL_Scancode key, SDL_Keycode character, Uint16 held) {
    SDL_Keysym symbol = {.scancode = key, .sym = character, .mod = held};
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = symbol}});
}

RIG_TEST(alt_enter_is_no_press_of_enter) {
    send_press(SDL_SCANCODE_RETURN, '\r', KMOD_LALT);
    send_key(SDL_SCANCODE_RETURN, true, true);
    send_key(SDL_SCANCODE_RETURN, false, false);
    step(rig);
    assert_int_equal(rig->events.items[0].kind, EVENT_ALT_ENTER);
    assert_int_equal(flags(rig, "key:enter"), 0);
}

static bool text_is_on_after(Rig *rig, int polls, bool asking) {
    for (int i = 0; i < polls; i++) {
        if (asking) devices_want_text(rig->devices);
        step(rig);
    }
    return SDL_IsTextInputActive();
}

RIG_TEST(text_input_is_on_while_a_field_is_open_and_for_a_game_that_asks_now_and_then) {
    assert_false(text_is_on_after(rig, 1, false));
    assert_true(text_is_on_after(rig, 1, true));
    assert_true(text_is_on_after(rig, 600, false));
    assert_true(text_is_on_after(rig, 60, true));
    assert_true(text_is_on_after(rig, 5, false));
    assert_false(text_is_on_after(rig, 15, false));
    assert_true(text_is_on_after(rig, 1, true));
}

RIG_TEST(keys_give_their_characters_while_text_input_is_off) {
    send_press(SDL_SCANCODE_Q, 'a', KMOD_LSHIFT);
    send_press(SDL_SCANCODE_SEMICOLON, 0xF6, 0);
    send_press(SDL_SCANCODE_C, 'c', KMOD_LCTRL);
    send_press(SDL_SCANCODE_1, '1', KMOD_LSHIFT);
    send_press(SDL_SCANCODE_LEFT, SDLK_LEFT, 0);
    assert_true(text_is_on_after(rig, 1, true));
    assert_int_equal(input_typed(rig->input)->count, 2);
    assert_memory_equal(input_typed(rig->input)->items, ((uint32_t[]){'A', 0xF6}), 8);
    send_press(SDL_SCANCODE_B, 'b', 0);
    step(rig);
    assert_int_equal(input_typed(rig->input)->count, 0); // The system would have sent it.
}

RIG_TEST(mouse_motion_is_merged_and_follows_a_resize) {
    for (int x = 1; x <= 300; x++) {
        send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = 90, .xrel = 1}});
    }
    step(rig);
    const Mouse *mouse = input_mouse(rig->input);
    assert_int_equal(rig->events.count, 2);
    assert_int_equal(mouse->x, 100 * EVENT_UNITS_PER_PIXEL);
    assert_int_equal(mouse->delta_x, 100 * EVENT_UNITS_PER_PIXEL);
    step(rig);
    assert_int_equal(rig->events.count, 0);

    send_key(SDL_SCANCODE_F11, true, false);
    WindowSettings settings = window_settings(rig->window);
    settings.scale = 2;
    window_configure(rig->window, settings);
    step(rig);
    assert_int_equal(mouse->x, 150 * EVENT_UNITS_PER_PIXEL);
    assert_int_equal(mouse->y, 45 * EVENT_UNITS_PER_PIXEL);
    assert_int_equal(mouse->delta_x, 0);
    assert_int_equal(input_last_device(rig->input), DEVICE_KEYBOARD);
}

TEST(mouse_and_picture_agree_on_a_dense_screen) {
    Viewport viewport = viewport_fit((Size){480, 270}, (Size){1000, 405}, (Size){2000, 810}, false);
    Vec2 corner = viewport_to_game(viewport, vec2(140, 0)),
         middle = viewport_to_game(viewport, vec2(500, 202.5f));
    assert_int_equal(viewport.x, 280);
    assert_true(corner.x == 0 && corner.y == 0 && middle.x == 240 && middle.y == 135);
}

RIG_TEST(a_gamepad_reports_buttons_and_one_movement_a_poll) {
    SDL_Joystick *pad = plug(rig, 1);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_int_equal(flags(rig, "button:dpleft"), IS_DOWN | IS_PRESSED);
    for (int value = 0; value >= INT16_MIN; value -= 4096) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, (Sint16)value);
        SDL_JoystickUpdate();
    }
    step(rig);
    assert_int_equal(rig->events.count, 1);
    assert_true(input_axis_value(rig->input, MAIN_PAD, AXIS_RIGHT_Y) == -1);
    assert_int_equal(flags(rig, "axis:lt"), 0);
}

RIG_TEST(a_gamepad_that_is_plugged_in_again_gets_its_slot_back) {
    SDL_Joystick *first = plug(rig, 1), *second = plug(rig, 2);
    press(rig, first, SDL_CONTROLLER_BUTTON_A);
    unplug(rig, first);
    assert_int_equal(flags(rig, "button:a"), IS_RELEASED);
    press(rig, second, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(flags(rig, "button:b") & flags(rig, "button:b@2"), IS_DOWN | IS_PRESSED);
    unplug(rig, second);
    assert_false(input_pad_is_connected(rig->input, MAIN_PAD));

    press(rig, plug(rig, 2), SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(flags(rig, "button:x") & flags(rig, "button:x@2"), IS_DOWN | IS_PRESSED);
    press(rig, plug(rig, 3), SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(flags(rig, "button:y@1"), IS_DOWN | IS_PRESSED);
}

RIG_TEST(a_restarted_game_finds_the_gamepads_again) {
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_JOYSTICK), 0); // Keeps the virtual one alive.
    plug(rig, 1);
    devices_destroy(rig->devices);
    input_destroy(rig->input);
    rig->devices = devices_create(), rig->input = input_create();
    step(rig);
    assert_true(input_pad_is_connected(rig->input, 1));
}

RIG_TEST(without_the_focus_nothing_is_held_and_a_gamepad_returns_with_it) {
    SDL_Joystick *pad = plug(rig, 1);
    send_key(SDL_SCANCODE_W, true, false);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    step(rig);
    send_focus(false);
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(flags(rig, "key:w"), IS_RELEASED);
    assert_int_equal(flags(rig, "axis:leftx+"), IS_RELEASED);
    assert_int_equal(flags(rig, "button:a"), 0);
    send_focus(true);
    step(rig);
    assert_int_equal(flags(rig, "key:w"), 0);
    assert_int_equal(flags(rig, "axis:leftx+") & flags(rig, "button:a"), IS_DOWN | IS_PRESSED);
}

RIG_TEST(rumble_reaches_the_motors_of_the_right_gamepad) {
    plug(rig, 2);
    plug(rig, 1);
    assert_false(devices_rumble(rig->devices, 0, 1, 1, 1));
    assert_false(devices_rumble(rig->devices, 2, 1, 1, 1));
    assert_true(devices_rumble(rig->devices, 1, 0.5f, 7, 1e9));
    assert_true(rig->motors[0] == UINT16_MAX / 2 && rig->motors[1] == UINT16_MAX);
    assert_true(devices_rumble(rig->devices, 1, 1, 1, 0));
    assert_true(rig->motors[0] == 0 && rig->motors[1] == 0);
}

RIG_TEST(a_gamepad_has_the_kind_that_sdl_knows_it_by) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLERTYPE, "0x1234/0x0001=PS5,0x1234/0x0002=XboxOne");
    for (Uint16 model = 1; model <= 3; model++) plug(rig, model);
    send_focus(false);
    send_focus(true);
    step(rig);
    assert_int_equal(input_pad_kind(rig->input, 1), PAD_PLAYSTATION);
    assert_int_equal(input_pad_kind(rig->input, 2), PAD_XBOX);
    assert_int_equal(input_pad_kind(rig->input, 3), PAD_GENERIC);
}

// A replay may hold anything.
RIG_TEST(events_with_any_numbers_leave_a_sound_state) {
    static const int32_t numbers[] = {0,   1,   2,      5,  6,         15,       16,
                                      255, 256, 0xD800, -1, INT32_MIN, INT32_MAX};
    Random random = random_seeded(1);
    for (int round = 0; round < 20000; round++) {
        int32_t fields[4];
        for (int i = 0; i < 4; i++) fields[i] = numbers[random_next(&random) % COUNT_OF(numbers)];
        EventKind kind = random_next(&random) % (EVENT_KIND_END + 2);
        input_set_capturing(rig->input, true);
        input_begin_step(
            rig->input,
            &(EventList){&(Event){kind, fields[0], fields[1], fields[2], fields[3]}, 1, 1});
        const Control *captured = input_captured(rig->input);
        ControlName name = captured ? control_name(*captured) : (ControlName){""};
        assert_true(!captured || flags(rig, name.text) & IS_DOWN);
        assert_true(fabsf(input_axis_value(rig->input, MAIN_PAD, round % PAD_AXIS_COUNT)) <= 1);
        input_end_step(rig->input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mouse_and_picture_agree_on_a_dense_screen),
        WITH_RIG(a_tap_within_one_poll_shows_both_edges),
        WITH_RIG(fingers_get_small_ids_and_one_movement_a_poll),
        WITH_RIG(the_mouse_stays_where_a_finger_left_it_until_the_real_one_is_used),
        WITH_RIG(drops_and_unfinished_text_arrive_and_a_closed_field_ends_the_text),
        WITH_RIG(auto_repeat_is_no_press),
        WITH_RIG(capture_passes_over_what_cannot_be_bound),
        WITH_RIG(text_and_wheel_arrive),
        WITH_RIG(alt_enter_is_no_press_of_enter),
        WITH_RIG(text_input_is_on_while_a_field_is_open_and_for_a_game_that_asks_now_and_then),
        WITH_RIG(keys_give_their_characters_while_text_input_is_off),
        WITH_RIG(mouse_motion_is_merged_and_follows_a_resize),
        WITH_RIG(a_gamepad_reports_buttons_and_one_movement_a_poll),
        WITH_RIG(a_gamepad_that_is_plugged_in_again_gets_its_slot_back),
        WITH_RIG(a_restarted_game_finds_the_gamepads_again),
        WITH_RIG(without_the_focus_nothing_is_held_and_a_gamepad_returns_with_it),
        WITH_RIG(rumble_reaches_the_motors_of_the_right_gamepad),
        WITH_RIG(a_gamepad_has_the_kind_that_sdl_knows_it_by),
        WITH_RIG(events_with_any_numbers_leave_a_sound_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
