// The groups of `host` functions that every tool builds on. tools/host.lua declares them.
#pragma once
#include "api/binding.h"

void open_host_game(lua_State *L);
void open_host_player(lua_State *L);
void open_host_machine(lua_State *L);
void open_host_sentry(lua_State *L);
void open_host_sketch(lua_State *L);
void open_host_shelves(lua_State *L);
void open_host_watchdog(lua_State *L);
