#include "platform/gamepads.h"

#include "base/hash.h"
#include "platform/page.h"

#define LONGEST_RUMBLE 60.0

void gamepads_start(void) {
    // SDL would drop some events of a window without the focus and keep others.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Over Bluetooth these pads rumble only in a mode that has to be asked for.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
#ifdef _WIN32
    // It stays loaded. On a restart SDL would unload it, while Wine still runs a thread in it.
    SDL_LoadObject("XInput1_4.dll");
#endif
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // Without it the game runs, with no gamepads.
}

void gamepads_close(Gamepads *pads) {
    if (!SDL_WasInit(SDL_INIT_GAMECONTROLLER)) return; // SDL_Quit has closed them.
    for (int slot = 0; slot < PAD_SLOT_COUNT; slot++) {
        if (pads->slots[slot].controller) SDL_GameControllerClose(pads->slots[slot].controller);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static int find_slot(const Gamepads *pads, SDL_JoystickID id) {
    for (int slot = 0; slot < PAD_SLOT_COUNT; slot++) {
        if (pads->slots[slot].controller && pads->slots[slot].id == id) return slot;
    }
    return -1;
}

// The model, and the serial number where the gamepad tells it.
static uint64_t identify(SDL_GameController *controller) {
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    const char *serial = SDL_GameControllerGetSerial(controller);
    uint64_t hash = hash_bytes(0, model.data, sizeof model.data);
    return (serial ? hash_bytes(hash, serial, strlen(serial)) : hash) | 1;
}

static PadKind kind_of(SDL_GameController *controller) {
    if (IN_BROWSER) {
        return page_pad_kind(SDL_JoystickName(SDL_GameControllerGetJoystick(controller)));
    }
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_XBOX360:
    case SDL_CONTROLLER_TYPE_XBOXONE: return PAD_XBOX;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PAD_SWITCH;
    default: return PAD_GENERIC;
    }
}

static void report_plug(const Gamepads *pads, int slot, EventList *events) {
    array_push(events, (Event){EVENT_PAD_PLUG, slot, .x = 1, .y = (int32_t)pads->slots[slot].kind});
}

// The slot that this gamepad had before if that is vacant, or else the first vacant one.
static int choose_slot(const Gamepads *pads, uint64_t identity) {
    int first = -1;
    for (int slot = 0; slot < PAD_SLOT_COUNT; slot++) {
        if (pads->slots[slot].controller) continue;
        if (pads->slots[slot].identity == identity) return slot;
        if (first < 0) first = slot;
    }
    return first;
}

static void add_pad(Gamepads *pads, int device, EventList *events) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (find_slot(pads, id) >= 0) return;
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (!controller) return;
    uint64_t identity = identify(controller);
    int slot = choose_slot(pads, identity);
    if (slot < 0) {
        SDL_GameControllerClose(controller);
        return;
    }
    pads->slots[slot] = (GamepadSlot){controller, id, kind_of(controller), .identity = identity};
    SDL_GameControllerSetPlayerIndex(controller, slot); // Lights the lamp on those that have one.
    report_plug(pads, slot, events);
}

static void remove_pad(Gamepads *pads, SDL_JoystickID id, EventList *events) {
    int slot = find_slot(pads, id);
    if (slot < 0) return;
    SDL_GameControllerClose(pads->slots[slot].controller);
    pads->slots[slot].controller = NULL;
    array_push(events, (Event){.kind = EVENT_PAD_PLUG, .pad = slot, .x = 0});
}

static void report_button(int slot, int button, bool down, EventList *events) {
    if (slot < 0 || button >= PAD_BUTTON_COUNT) return;
    array_push(events, (Event){EVENT_PAD_BUTTON, slot, button, down ? PRESS_DOWN : PRESS_UP, 0});
}

void gamepads_handle(Gamepads *pads, const SDL_Event *event, bool focused, EventList *events) {
    const SDL_ControllerButtonEvent *button = &event->cbutton;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: add_pad(pads, event->cdevice.which, events); break;
    case SDL_CONTROLLERDEVICEREMOVED: remove_pad(pads, event->cdevice.which, events); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (!focused) break;
        report_button(find_slot(pads, button->which), button->button, button->state, events);
        break;
    default: break;
    }
}

void gamepads_report_axes(Gamepads *pads, EventList *events) {
    for (int slot = 0; slot < PAD_SLOT_COUNT; slot++) {
        GamepadSlot *pad = &pads->slots[slot];
        for (int axis = 0; pad->controller && axis < PAD_AXIS_COUNT; axis++) {
            int32_t value = SDL_GameControllerGetAxis(pad->controller, axis);
            if (value == pad->axes[axis]) continue;
            pad->axes[axis] = value;
            array_push(events, (Event){EVENT_PAD_AXIS, slot, axis, value, 0});
        }
    }
}

void gamepads_report_afresh(Gamepads *pads, EventList *events) {
    for (int slot = 0; slot < PAD_SLOT_COUNT; slot++) {
        GamepadSlot *pad = &pads->slots[slot];
        if (!pad->controller) continue;
        report_plug(pads, slot, events);
        memset(pad->axes, 0, sizeof pad->axes);
        for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
            if (!SDL_GameControllerGetButton(pad->controller, button)) continue;
            report_button(slot, button, true, events);
        }
    }
}

bool gamepads_rumble(Gamepads *pads, int slot, float low, float high, double seconds) {
    SDL_GameController *controller = pads->slots[slot].controller;
    if (!controller) return false;
    // To SDL, a length of zero means for ever.
    Uint32 milliseconds = (Uint32)(MIN(seconds, LONGEST_RUMBLE) * 1000);
    float full = milliseconds ? UINT16_MAX : 0;
    return SDL_GameControllerRumble(controller, (Uint16)(CLAMP(low, 0, 1) * full),
                                    (Uint16)(CLAMP(high, 0, 1) * full), milliseconds) == 0;
}
