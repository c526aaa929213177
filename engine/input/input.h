// What the player is doing, built from events: keys, mouse, gamepads and the actions bound to them.
#pragma once
#include "base/error.h"
#include "platform/event.h"

typedef struct Input Input;

Input *input_create(void);
void input_destroy(Input *input);

// Applies the events that arrived for this step, then advances sequences and holds.
void input_begin_step(Input *input, const EventList *events);

// Ends the edges, the mouse's movement and the wheel's, so that only one update sees them.
void input_end_step(Input *input);

bool input_is_capturing(const Input *input);

// Appends the events that put a control such as "key:a" or "axis:leftx+" at `value`: 0 is released
// and 1 fully pressed; an axis without a sign takes -1 to 1. Gamepad slots count from 0.
bool input_control_events(const char *control, double value, int pad, EventList *events,
                          Error *error);
