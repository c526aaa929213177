// The real fingers. Each has the lowest id from 1 that was free when it landed. Part of Devices.
#pragma once
#include "platform/event.h"
#include "platform/viewport.h"

#include <SDL_events.h>

typedef struct {
    bool is_down, has_moved;
    SDL_TouchID screen;
    SDL_FingerID finger;
    Vec2 place; // In game pixels.
} Contact;

// All zero is untouched.
typedef struct {
    Contact contacts[16];
} Touchscreen;

// Returns false if the finger does not count, as on a touchpad.
bool touchscreen_handle(Touchscreen *screen, const SDL_TouchFingerEvent *touch, Viewport viewport,
                        EventList *events);

// One event for each finger that has moved, however many SDL saw.
void touchscreen_report_moves(Touchscreen *screen, EventList *events);
