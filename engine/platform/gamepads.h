// The real gamepads, and the player slots that they keep. Part of Devices.
#pragma once
#include "platform/event.h"

#include <SDL.h>

typedef struct {
    SDL_GameController *controller; // NULL while the slot is vacant.
    SDL_JoystickID id;
    PadKind kind;
    uint64_t identity;            // Of the pad that is here or was here last; 0 if none ever was.
    int32_t axes[PAD_AXIS_COUNT]; // As last reported.
} GamepadSlot;

// All zero has no gamepads.
typedef struct {
    GamepadSlot slots[PAD_SLOT_COUNT];
} Gamepads;

// From here on SDL sends an event for each gamepad that is or becomes present.
void gamepads_start(void);
void gamepads_close(Gamepads *pads);

// Takes SDL's controller events and ignores the rest. Buttons count only while `focused`.
void gamepads_handle(Gamepads *pads, const SDL_Event *event, bool focused, EventList *events);

// One event for each axis that has moved, however many SDL saw.
void gamepads_report_axes(Gamepads *pads, EventList *events);

// For a listener that believes nothing is held: reports each gamepad and its held buttons, and
// leaves its axes for the next gamepads_report_axes.
void gamepads_report_afresh(Gamepads *pads, EventList *events);

bool gamepads_rumble(Gamepads *pads, int slot, float low, float high, double seconds);
