// The host functions with which check, --watch and --profile look into a game.
#pragma once
#include "api/core/state.h"

// Sets the fields that name a Lua function in the table on top of the stack: `line`, `last_line`
// and `key`, which tells it from the others of its file and is the same in every process.
void describe_prototype(lua_State *L, const void *prototype);

void open_outline(lua_State *L);
void open_overlay(lua_State *L);
void open_trace(lua_State *L);
