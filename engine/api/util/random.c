// The random_* globals.
#include "api/binding.h"
#include "api/util/util.h"
#include "base/sampling.h"

enum { MOST_CHOICES = 100000000 };

_Static_assert(sizeof(Random) != sizeof(HandleBox), "handles are told from generators by size");

// Anything but userdata selects the shared generator.
static Random *opt_generator(lua_State *L, int index) {
    if (!lua_isuserdata(L, index)) return modules_of(L)->random;
    Random *random = luaL_testudata(L, index, GENERATOR_METATABLE);
    if (!random || lua_rawlen(L, index) != sizeof *random) {
        raise_expected(L, index, "a generator from random_create");
    }
    return random;
}

// Reads up to `count` optional numbers over their defaults, and the generator after them.
static Random *opt_numbers_and_generator(lua_State *L, double *numbers, int count) {
    int index = 1;
    for (; index <= count && !lua_isuserdata(L, index); index++) {
        numbers[index - 1] = opt_number(L, index, numbers[index - 1]);
        if (isnan(numbers[index - 1])) raise_expected(L, index, "a number");
    }
    return opt_generator(L, index);
}

static lua_Integer check_length(lua_State *L, int index) {
    check_table(L, index);
    return (lua_Integer)lua_rawlen(L, index);
}

static bool draw_chance(lua_State *L) {
    double percent = 50;
    Random *random = opt_numbers_and_generator(L, &percent, 1);
    return sample_chance(random, percent);
}

static int l_random_create(lua_State *L) {
    Random seeded = random_seeded(check_integer(L, 1));
    *(Random *)lua_newuserdatauv(L, sizeof seeded, 0) = seeded;
    luaL_setmetatable(L, GENERATOR_METATABLE);
    return 1;
}

static int l_random_seed(lua_State *L) {
    Random seeded = random_seeded(check_integer(L, 1));
    *opt_generator(L, 2) = seeded;
    return 0;
}

static int l_random_get_seed(lua_State *L) {
    lua_pushinteger(L, opt_generator(L, 1)->seed);
    return 1;
}

static int l_random_get_state(lua_State *L) {
    RandomText text = random_to_text(opt_generator(L, 1));
    lua_pushstring(L, text.bytes);
    return 1;
}

static int l_random_set_state(lua_State *L) {
    Span text = check_span(L, 1);
    Error error;
    if (!random_from_text(opt_generator(L, 2), text, &error)) raise_error(L, "%s", error.message);
    return 0;
}

static int l_random_float_01(lua_State *L) {
    lua_pushnumber(L, random_unit(opt_generator(L, 1)));
    return 1;
}

static int l_random_angle(lua_State *L) {
    lua_pushnumber(L, random_unit(opt_generator(L, 1)) * (2 * PI));
    return 1;
}

static int l_random_float(lua_State *L) {
    double low = check_finite(L, 1), high = check_finite(L, 2);
    lua_pushnumber(L, random_between(opt_generator(L, 3), low, high));
    return 1;
}

static int l_random_int(lua_State *L) {
    lua_Integer a = check_integer(L, 1), b = check_integer(L, 2);
    lua_pushinteger(L, sample_integer(opt_generator(L, 3), MIN(a, b), MAX(a, b)));
    return 1;
}

static int l_random_bool(lua_State *L) {
    lua_pushboolean(L, draw_chance(L));
    return 1;
}

static int l_random_sign(lua_State *L) {
    lua_pushinteger(L, draw_chance(L) ? 1 : -1);
    return 1;
}

static int l_random_normal(lua_State *L) {
    double mean_and_deviation[] = {0, 1};
    Random *random = opt_numbers_and_generator(L, mean_and_deviation, 2);
    lua_pushnumber(L, sample_normal(random, mean_and_deviation[0], mean_and_deviation[1]));
    return 1;
}

static int l_random_choice(lua_State *L) {
    lua_Integer length = check_length(L, 1);
    Random *random = opt_generator(L, 2);
    if (length == 0)
        lua_pushnil(L);
    else
        lua_rawgeti(L, 1, sample_integer(random, 1, length));
    return 1;
}

static int l_random_choices(lua_State *L) {
    lua_Integer length = check_length(L, 1), wanted = check_integer(L, 2);
    lua_Integer count = CLAMP(wanted, 0, length);
    Random *random = opt_generator(L, 3);
    if (count > MOST_CHOICES) raise_expected(L, 2, "100,000,000 at most");
    int64_t *picks = push_scratch(L, (size_t)count, sizeof *picks);
    sample_distinct(random, length, picks, (size_t)count);
    lua_newtable(L);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(L, 1, picks[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// What is no number weighs nothing.
static double weight_at(void *L, int64_t position) {
    lua_rawgeti(L, 1, position);
    double weight = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return weight;
}

static int l_random_weighted(lua_State *L) {
    lua_Integer length = check_length(L, 1);
    Random *random = opt_generator(L, 2);
    if (length == 0)
        lua_pushnil(L);
    else
        lua_pushinteger(L, sample_weighted(random, length, weight_at, L));
    return 1;
}

static const luaL_Reg functions[] = {
    BINDING(random_create),    BINDING(random_seed),
    BINDING(random_get_seed),  BINDING(random_float_01),
    BINDING(random_angle),     BINDING(random_float),
    BINDING(random_int),       BINDING(random_bool),
    BINDING(random_sign),      BINDING(random_normal),
    BINDING(random_choice),    BINDING(random_choices),
    BINDING(random_weighted),  BINDING(random_get_state),
    BINDING(random_set_state), {0},
};

bool is_random_function(lua_CFunction function) {
    const luaL_Reg *entry = functions;
    while (entry->func && entry->func != function) entry++;
    return entry->func != NULL;
}

void open_random(lua_State *L) {
    luaL_newmetatable(L, GENERATOR_METATABLE);
    lua_pop(L, 1);
    define_globals(L, functions);
}
