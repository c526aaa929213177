// Lua's collector, paced so that no frame is long. The pace follows what the game allocates and
// never the clock, so it is the same in a window and without one.
#pragma once
#include "api/core/state.h"

void collector_start(lua_State *L);

// Call between steps. Chooses the mode that suits the size of the heap.
void collector_adapt(lua_State *L);

// For a game that tunes or steps the collector. It finds it generational, with Lua's own settings,
// whatever the heap's size.
void collector_hand_over(lua_State *L);
