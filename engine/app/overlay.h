// The developer's overlay: its keys, and the pause that it puts the game in. tools/overlay.lua
// draws it. It stays clear of the game's input and layers, so a recording does not show it.
#pragma once
#include "app/engine.h"

// All zero is a hidden overlay.
typedef struct {
    bool visible, paused;
    int single_steps; // Asked for and not yet taken.
} Overlay;

// Acts on the overlay's keys, and takes them out of the list.
void overlay_take_keys(Overlay *overlay, EventList *events);

// How many steps to run in a pass in which `due` are due.
int overlay_steps(Overlay *overlay, int due);

// Paints it, and any complaint of --watch, over the game's picture.
void overlay_present(const Overlay *overlay, Engine *engine);
