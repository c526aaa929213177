// The groups of bindings that need no engine module: random numbers, noise, maths and springs.
#pragma once
#include "api/core/state.h"

#define GENERATOR_METATABLE "anchor.generator"

// Whether it is one of the random_* globals.
bool is_random_function(lua_CFunction function);

void open_random(lua_State *L);
void open_noise(lua_State *L);
void open_scalars(lua_State *L);
void open_vectors(lua_State *L);
void open_springs(lua_State *L);
void open_color_packing(lua_State *L);
