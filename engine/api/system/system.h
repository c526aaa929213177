// What the files of this folder share.
#pragma once
#include "api/binding.h"
#include "base/bytes.h"

typedef struct {
    Bytes scratch;
    int64_t virtual_ticks; // Readings of a virtual clock so far.
    int64_t clock_origin;
    void *math_generator; // The state of math.random, which Lua owns.
    size_t math_generator_size;
    bool ignores_math_generator, ignores_shared_generator; // In a replay's hashes.
} SystemState;

void open_engine(lua_State *L);
void open_clocks(lua_State *L);
void open_stats(lua_State *L);
void open_capture(lua_State *L);
void open_clipboard(lua_State *L);
void open_desktop(lua_State *L);
void open_steam(lua_State *L);
void open_state_hash(lua_State *L);

// As an integer if it is whole.
static inline void push_plain_number(lua_State *L, double number) {
    lua_Integer whole;
    if (number == floor(number) && lua_numbertointeger(number, &whole))
        lua_pushinteger(L, whole);
    else
        lua_pushnumber(L, number);
}

// These wrap Lua's own functions.
void gate_library(lua_State *L);
void gate_clocks(lua_State *L);
void gate_calendar(lua_State *L);

// Just before main.lua: seeds the generators.
void begin_system(lua_State *L);

// Replaces one of Lua's own C functions. run_original runs it in the wrapper's own frame, on the
// stack as it is, so that its errors name the same line, function and argument as ever.
void wrap_library_function(lua_State *L, const char *library, const char *name,
                           lua_CFunction wrapper);
int run_original(lua_State *L);
#define ORIGINAL_INDEX lua_upvalueindex(2) // The first upvalue is the original's own.

// Seconds since 1970.
int64_t calendar_time(lua_State *L);

// Replaces the function on top of the stack with one whose results pass the gate. In a replay the
// original is not called, unless it is `harmless`.
void wrap_in_gate(lua_State *L, const char *name, bool harmless);

int save_frame_if_set_up(lua_State *L);
