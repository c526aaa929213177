// Steps the framework's springs, of which nearly every entity has some. framework/anchor/spring.lua
// has the rest.
#include "api/binding.h"
#include "api/util/util.h"

enum { SPRINGS = 1, SECONDS, NAMES }; // On the stack.

// Motion this small (squared) is over. Left alone it would decay into subnormal numbers, which
// processors are slow at, and never reach zero.
#define VANISHED 1e-200

typedef struct {
    double x, v, target, stiffness, damping;
} Spring;

static void advance(Spring *spring, double dt) {
    double offset = spring->x - spring->target, v = spring->v;
    double k = spring->stiffness, d = spring->damping;
    if (offset * offset + v * v < VANISHED) {
        spring->x = spring->target;
        v = 0;
    } else if ((k * dt + 2 * d) * dt < 4) {
        v = v + (-k * offset - d * v) * dt;
    } else { // That step would diverge. The implicit one is stable at any stiffness.
        v = (v - k * offset * dt) / (1 + (d + k * dt) * dt);
    }
    spring->x += v * dt;
    spring->v = v;
}

static bool is_at_rest(const Spring *spring) {
    return spring->v == 0 && spring->x - spring->target == 0;
}

// Returns false, with nothing done, unless it is a table with numbers of its own.
static bool update_in_place(lua_State *L, Peek table, double dt) {
    if (!value_is_table(table)) return false;
    Peek x = peek_field(table, key_of(L, "x")), v = peek_field(table, key_of(L, "v"));
    Spring spring;
    if (!value_number(x, &spring.x) || !value_number(v, &spring.v) ||
        !value_number(peek_field(table, key_of(L, "target_x")), &spring.target)) {
        return false;
    }
    if (is_at_rest(&spring)) return true;
    if (!value_number(peek_field(table, key_of(L, "k")), &spring.stiffness) ||
        !value_number(peek_field(table, key_of(L, "d")), &spring.damping)) {
        return false;
    }
    advance(&spring, dt);
    poke_number(L, table, x, spring.x);
    poke_number(L, table, v, spring.v);
    return true;
}

// Of the spring on top of the stack. A NaN counts, as in the game's own arithmetic.
static double get_number(lua_State *L, const char *name) {
    lua_getfield(L, -1, name);
    int is_number;
    double number = lua_tonumberx(L, -1, &is_number);
    if (!is_number) {
        raise_error(L, "a spring's %s must be a number, got %s", name,
                    describe_value(L, lua_gettop(L)));
    }
    lua_pop(L, 1);
    return number;
}

// The game may have given the container or the spring a metatable.
static void update_as_lua_would(lua_State *L, lua_Integer place, double dt) {
    lua_rawgeti(L, NAMES, place);
    lua_pushvalue(L, -1);
    if (lua_gettable(L, SPRINGS) != LUA_TTABLE) {
        raise_error(L, "the spring %s has been overwritten; to set its value, assign to its x",
                    describe_value(L, NAMES + 1));
    }
    Spring spring = {.x = get_number(L, "x")};
    spring.v = get_number(L, "v");
    spring.target = get_number(L, "target_x");
    if (!is_at_rest(&spring)) {
        spring.stiffness = get_number(L, "k");
        spring.damping = get_number(L, "d");
        advance(&spring, dt);
        set_number(L, "x", spring.x);
        set_number(L, "v", spring.v);
    }
    lua_settop(L, NAMES);
}

static Peek push_names(lua_State *L) {
    lua_settop(L, SECONDS);
    Peek own = peek_field(peek_argument(L, SPRINGS), key_of(L, "_names"));
    if (value_is_nil(own)) {
        lua_getfield(L, SPRINGS, "_names");
    } else {
        push_peeked(L, own);
    }
    return peek_argument(L, NAMES);
}

static int l_spring_update(lua_State *L) {
    static const char expected[] = "springs from spring_new";
    if (!value_is_table(peek_argument(L, SPRINGS))) raise_expected(L, SPRINGS, expected);
    double dt;
    if (!value_within(peek_argument(L, SECONDS), NON_NEGATIVE_FLOAT, &dt)) {
        raise_expected(L, SECONDS, NON_NEGATIVE_FLOAT.wording);
    }
    if (!value_is_table(push_names(L))) raise_expected(L, SPRINGS, expected);
    for (lua_Integer place = 1;; place++) {
        Peek name = peek_item(peek_argument(L, NAMES), place);
        if (value_is_nil(name)) return 0;
        if (!update_in_place(L, peek_entry(peek_argument(L, SPRINGS), name), dt)) {
            update_as_lua_would(L, place, dt);
        }
    }
}

void open_springs(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(spring_update), {0}};
    define_natives(L, "spring", "", functions);
}
