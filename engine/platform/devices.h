// The real keyboard, mouse and gamepads, as a stream of events.
#pragma once
#include "platform/event.h"
#include "platform/window.h"

typedef struct Devices Devices;

// Touches no hardware before the first poll, so runs without a window pay nothing for it.
Devices *devices_create(void);
void devices_destroy(Devices *devices);

// Appends what has happened since the last call. The window must be open.
void devices_poll(Devices *devices, const Window *window, EventList *events);
