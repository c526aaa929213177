// The framework's additions to `math` that work on vectors, which are pairs of Lua numbers. They
// keep a double's precision, so they do not use Vec2.
#include "api/binding.h"
#include "api/util/util.h"

typedef struct {
    double x, y;
} Pair;

static Pair check_pair(lua_State *L, int index) {
    double x = check_number(L, index);
    return (Pair){x, check_number(L, index + 1)};
}

// Takes two points, and gives the way from the first to the second.
static Pair check_offset(lua_State *L) {
    Pair from = check_pair(L, 1), to = check_pair(L, 3);
    return (Pair){to.x - from.x, to.y - from.y};
}

static int push_pair(lua_State *L, double x, double y) {
    lua_pushnumber(L, x);
    lua_pushnumber(L, y);
    return 2;
}

static double length_of(Pair v) {
    return sqrt(v.x * v.x + v.y * v.y);
}

static double angle_of(Pair v) {
    return atan2(v.y, v.x);
}

static int l_length(lua_State *L) {
    lua_pushnumber(L, length_of(check_pair(L, 1)));
    return 1;
}

static int l_distance(lua_State *L) {
    lua_pushnumber(L, length_of(check_offset(L)));
    return 1;
}

static int l_angle(lua_State *L) {
    lua_pushnumber(L, angle_of(check_pair(L, 1)));
    return 1;
}

static int l_angle_to_point(lua_State *L) {
    lua_pushnumber(L, angle_of(check_offset(L)));
    return 1;
}

static int l_direction(lua_State *L) {
    double angle = check_number(L, 1);
    return push_pair(L, cos(angle), sin(angle));
}

static int l_normalize(lua_State *L) {
    Pair v = check_pair(L, 1);
    double length = length_of(v);
    return length > 0 ? push_pair(L, v.x / length, v.y / length) : push_pair(L, 0, 0);
}

static int l_rotate(lua_State *L) {
    Pair v = check_pair(L, 1);
    double angle = check_number(L, 3), cosine = cos(angle), sine = sin(angle);
    return push_pair(L, v.x * cosine - v.y * sine, v.x * sine + v.y * cosine);
}

static int l_limit(lua_State *L) {
    Pair v = check_pair(L, 1);
    double most = check_number(L, 3), length = length_of(v);
    if (length > most && length > 0) return push_pair(L, v.x * most / length, v.y * most / length);
    lua_settop(L, 2);
    return 2;
}

static int l_reflect(lua_State *L) {
    double angle = check_number(L, 1);
    Pair way = {cos(angle), sin(angle)}, normal = check_pair(L, 2);
    double twice = 2 * (way.x * normal.x + way.y * normal.y);
    lua_pushnumber(L, angle_of((Pair){way.x - twice * normal.x, way.y - twice * normal.y}));
    return 1;
}

void open_vectors(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(length),    BINDING(distance),
        BINDING(angle),     BINDING(angle_to_point),
        BINDING(direction), BINDING(normalize),
        BINDING(rotate),    BINDING(limit),
        BINDING(reflect),   {0},
    };
    define_natives(L, "math", "math.", functions);
}
