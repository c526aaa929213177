// Reading arguments. Each check raises an error that names the function and the argument. Indices
// are positive. The opt_ forms give `fallback` for nil or nothing.
#pragma once
#include "api/core/mistakes.h"
#include "api/core/peek.h"
#include "base/vec2.h"

// No position, size or speed needs more, and below it their products stay finite in a float.
#define LARGEST_FLOAT_ARGUMENT 1e12

static inline bool is_absent(lua_State *L, int index) {
    return value_is_nil(peek_argument(L, index));
}

static inline bool check_flag(lua_State *L, int index) {
    return peek_argument_is_truthy(L, index);
}

// Whether it is of Lua's integer subtype, which 3.0 is not.
static inline bool is_integer(lua_State *L, int index) {
    lua_Integer integer;
    return value_integer(peek_argument(L, index), &integer);
}

double convert_to_number(lua_State *L, int index);

// Any number, NaN and the infinities too.
static inline double check_number(lua_State *L, int index) {
    double number;
    return value_number(peek_argument(L, index), &number) ? number : convert_to_number(L, index);
}

static inline double opt_number(lua_State *L, int index, double fallback) {
    return is_absent(L, index) ? fallback : check_number(L, index);
}

static inline double check_finite(lua_State *L, int index) {
    double number = check_number(L, index);
    if (!isfinite(number)) raise_expected(L, index, "a finite number");
    return number;
}

static inline double opt_finite(lua_State *L, int index, double fallback) {
    return is_absent(L, index) ? fallback : check_finite(L, index);
}

static inline float check_float(lua_State *L, int index) {
    double number = check_number(L, index);
    if (!(fabs(number) <= LARGEST_FLOAT_ARGUMENT)) {
        raise_expected(L, index, "a finite number within 1e12 of zero");
    }
    return (float)number;
}

static inline float opt_float(lua_State *L, int index, float fallback) {
    return is_absent(L, index) ? fallback : check_float(L, index);
}

// Two arguments, x and y.
static inline Vec2 check_vec2(lua_State *L, int index) {
    float x = check_float(L, index);
    return vec2(x, check_float(L, index + 1));
}

float check_positive(lua_State *L, int index);
float opt_positive(lua_State *L, int index, float fallback);
float check_non_negative(lua_State *L, int index);
float opt_non_negative(lua_State *L, int index, float fallback);

// 3.0 is an integer; 3.5 is not.
lua_Integer check_integer(lua_State *L, int index);
lua_Integer opt_integer(lua_State *L, int index, lua_Integer fallback);
int check_int_between(lua_State *L, int index, int low, int high);

// Numbers count as strings. The results last as long as the argument stays on the stack.
const char *check_string(lua_State *L, int index);
Span check_span(lua_State *L, int index);

// The argument's position among `choices`, which end with NULL.
int check_choice(lua_State *L, int index, const char *const *choices);

// The halves of that: the position, or -1 (also for NULL); and the wording "'a', 'b' or 'c'".
int find_choice(const char *text, const char *const *choices);
const char *push_choices(lua_State *L, const char *const *choices);

void check_table(lua_State *L, int index);
void check_function(lua_State *L, int index);

// Raises unless engine_init has been called.
void check_started(lua_State *L);

static inline void push_span(lua_State *L, Span span) {
    lua_pushlstring(L, span.data, span.size);
}

// Pushes x and y, and returns 2.
static inline int push_vec2(lua_State *L, Vec2 v) {
    lua_pushnumber(L, v.x);
    lua_pushnumber(L, v.y);
    return 2;
}

static inline int push_vec2d(lua_State *L, Vec2d v) {
    lua_pushnumber(L, v.x);
    lua_pushnumber(L, v.y);
    return 2;
}

// Pushes a new array of the strings.
void push_text_list(lua_State *L, const TextList *list);

// These set a field of the table on top of the stack.
void set_number(lua_State *L, const char *name, double value);
void set_integer(lua_State *L, const char *name, lua_Integer value);
void set_boolean(lua_State *L, const char *name, bool value);
void set_string(lua_State *L, const char *name, const char *value);
