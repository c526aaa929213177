// Likely causes for the errors that Lua itself words, such as a call of a nil value.
#pragma once
#include "api/core/state.h"

// Gives a text to free, such as "did you mean 'layer_circle'?", or NULL. Call it from the message
// handler, while the failed call is on the stack. It runs none of the game's code.
char *hint_for_error(lua_State *L, const char *message);
