// The files of this folder, each of which defines the bindings of one subject.
#pragma once
#include "api/core/state.h"

void open_layers(lua_State *L);
void open_shapes(lua_State *L);
void open_meshes(lua_State *L);
void open_effects(lua_State *L);
void open_lights(lua_State *L);
void open_images(lua_State *L);
void open_image_files(lua_State *L);
void open_sprites(lua_State *L);
void open_sprite_lists(lua_State *L);
void open_sheet_cutting(lua_State *L);
void open_fonts(lua_State *L);
void open_bitmap_fonts(lua_State *L);
void open_rich_text(lua_State *L);
void open_shaders(lua_State *L);
