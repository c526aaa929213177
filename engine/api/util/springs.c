// Steps the framework's springs, of which nearly every entity has some. framework/anchor/spring.lua
// has the rest.
#include "api/binding.h"
#include "api/util/util.h"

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

// A NaN counts, as in the game's own arithmetic.
static ALWAYS_INLINE double read_number(Fields fields, const char *name, Peek value) {
    double number;
    if (value_number(value, &number) || !isnan(number = value_numeral(value))) return number;
    raise_field(fields, name, "a number");
}

static void update_spring(lua_State *L, Peek table, double dt) {
    Fields fields = nested_fields(L, table, "a spring's %s");
    Peek x = field_value(fields, "x"), v = field_value(fields, "v");
    Spring spring = {.x = read_number(fields, "x", x)};
    spring.v = read_number(fields, "v", v);
    spring.target = read_number(fields, "target_x", field_value(fields, "target_x"));
    if (spring.v == 0 && spring.x - spring.target == 0) return;
    spring.stiffness = read_number(fields, "k", field_value(fields, "k"));
    spring.damping = read_number(fields, "d", field_value(fields, "d"));
    advance(&spring, dt);
    poke_number(L, table, x, spring.x);
    poke_number(L, table, v, spring.v);
}

static int l_spring_update(lua_State *L) {
    static const char expected[] = "springs from spring_new";
    if (!value_is_table(peek_argument(L, 1))) raise_expected(L, 1, expected);
    Peek names = peek_field(peek_argument(L, 1), key_of(L, "_names"));
    if (!value_is_table(names)) raise_expected(L, 1, expected);
    double dt;
    if (!value_within(peek_argument(L, 2), NON_NEGATIVE_FLOAT, &dt)) {
        raise_expected(L, 2, NON_NEGATIVE_FLOAT.wording);
    }
    for (lua_Integer place = 1;; place++) {
        Peek name = peek_item(names, place);
        if (value_is_nil(name)) return 0;
        Peek spring = peek_entry(peek_argument(L, 1), name);
        if (!value_is_table(spring)) {
            push_peeked(L, name);
            raise_error(L, "the spring %s has been overwritten; to set its value, assign to its x",
                        describe_value(L, lua_gettop(L)));
        }
        update_spring(L, spring, dt);
    }
}

void open_springs(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(spring_update), {0}};
    define_natives(L, "spring", "", functions);
}
