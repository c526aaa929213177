// What the input bindings share.
#pragma once
#include "api/binding.h"
#include "input/input.h"

static inline Input *input_of(lua_State *L) {
    return modules_of(L)->input;
}

static inline Attention *attention_of(lua_State *L) {
    return &modules_of(L)->observer->attention;
}

// For the calls whose answer only one update sees, and which in draw would always say "nothing".
void warn_if_drawing(lua_State *L);

// Pushes whether `flags` has `wanted`, and returns 1.
int push_input_flag(lua_State *L, InputFlags flags, InputFlag wanted);

// Gives a warning and false for a string that names no control.
bool parse_or_warn(lua_State *L, const char *text, Control *control);

void push_control(lua_State *L, Control control);

// Gives a warning and NO_ACTION for an unknown name.
int check_action(lua_State *L, int index);

void open_input_touch(lua_State *L);
void open_input_texts(lua_State *L);
void open_input_devices(lua_State *L);
void open_input_bindings(lua_State *L);
void open_input_actions(lua_State *L);
