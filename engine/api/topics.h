// Each folder of bindings has one function that defines them all.
#pragma once
#include "api/core/state.h"

void open_system(lua_State *L);
void open_wrappers(lua_State *L); // Of Lua's own functions.
void open_files(lua_State *L);
void open_saves(lua_State *L);
void open_util(lua_State *L);
void open_json(lua_State *L);
void open_documents(lua_State *L);
void open_input(lua_State *L);
void open_audio(lua_State *L);
void open_draw(lua_State *L);
void open_physics(lua_State *L);
void open_particles(lua_State *L);
void open_tilemap(lua_State *L);
void open_nav(lua_State *L);
void open_mover(lua_State *L);
void open_camera(lua_State *L);

// These add to `host` alone.
void open_tools(lua_State *L);
void open_inspection(lua_State *L);
void open_export(lua_State *L);
