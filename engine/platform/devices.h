// The real keyboard, mouse, touch screen and gamepads, as a stream of events.
#pragma once
#include "platform/claims.h"
#include "platform/window.h"

typedef struct Devices Devices;

// Touches no hardware before the first poll, so runs without a window pay nothing for it.
Devices *devices_create(void);
void devices_destroy(Devices *devices);

// Appends what has happened since the last call. The window must be open. However far the mouse or
// an axis has travelled, it makes one movement, which keeps replays small.
void devices_poll(Devices *devices, const Window *window, EventList *events);

// Call whenever the game reads typed text. An input method gets the keys only while it does.
void devices_want_text(Devices *devices);

// The same for a game that shows an input method's unfinished text, at a place in game pixels.
void devices_want_composition(Devices *devices, Vec2 place);

// A page leaves what is dropped on it to the browser, until this is called.
void devices_want_drops(Devices *devices);

// The character that a key types in the player's layout, or 0 if it is no such key. Where there is
// no player, the layout is the US one, with the changes that the second call makes.
uint32_t devices_key_character(const Devices *devices, const Window *window, int key);
bool devices_pretend_key(Devices *devices, int key, uint32_t character);

// Call again and again for each key, mouse button or wheel that the game uses; see claims.h.
void devices_claim(Devices *devices, EventKind kind, int code);

// Runs the low and high motors of the gamepad in a slot, at strengths from 0 to 1, in place of any
// rumble under way. Returns false if there is no such gamepad or it has no motors.
bool devices_rumble(Devices *devices, int slot, float low, float high, double seconds);
