// Telling a game of its mistakes. Each message begins with the file and line of the game's own
// code that made the call, whatever framework code lies between.
#pragma once
#include "api/core/state.h"

typedef struct {
    const char *file; // NULL outside the game's own code.
    int line;
} Place;

// "main.lua:3: sound_play: <message>". A module's Error goes in as "%s".
_Noreturn void raise_error(lua_State *L, const char *format, ...) PRINTF_LIKE(2, 3);

// "main.lua:3: sound_play: argument 2 (volume) <message>", with the declared signature after it.
_Noreturn void raise_argument(lua_State *L, int index, const char *format, ...) PRINTF_LIKE(3, 4);

// "... must be <expected>, got <what was passed>".
_Noreturn void raise_expected(lua_State *L, int index, const char *expected);

// Words a value on the stack for a message: "nil", "3.5", "'abc'", "a table". It may push.
const char *describe_value(lua_State *L, int index);

// Prints a warning, once for each distinct message. Under --strict it raises instead.
void warn_once(lua_State *L, const char *format, ...) PRINTF_LIKE(2, 3);

// The same about another place than the running call.
void warn_at(lua_State *L, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

// "unknown tag 'enmy' (did you mean 'enemy'?)", as a warning or an error. A repeated warning costs
// little. For a Names, pass KNOWN(names).
void warn_unknown(lua_State *L, const char *kind, const char *name, const char *const *known,
                  size_t count);
_Noreturn void raise_unknown(lua_State *L, const char *kind, const char *name,
                             const char *const *known, size_t count);
#define KNOWN(names) (const char *const *)(names)->list.items, (names)->list.count

// Fills in the source and line of the innermost frame that runs the game's own code, if any.
bool find_game_frame(lua_State *L, lua_Debug *frame);

// The place of that frame; and where the function at `index` begins.
Place game_place(lua_State *L);
Place definition_place(lua_State *L, int index);

// The coroutine whose error the function at that level is passing on, or NULL.
lua_State *failed_coroutine(lua_State *L, int level);

// Defines `anchor.native.mistakes`, which gives the above to the framework.
void open_mistakes(lua_State *L);
