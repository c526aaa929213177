// A mover is the game's table. Each call copies it into a Mover, and the outcome back.
#include "world/mover.h"
#include "api/binding.h"
#include "api/topics.h"

enum { MAX_TAGS = 64 };

// Positions in floats are too coarse to collide well long before this.
#define FARTHEST 1e9

typedef struct {
    Mover mover;
    int solid[MAX_TAGS], one_way[MAX_TAGS];
} MoverCopy;

static int push_field(lua_State *L, const char *name) {
    lua_pushstring(L, name);
    return lua_rawget(L, 1);
}

static double read_number(lua_State *L, const char *name, double low, double high) {
    bool is_number = push_field(L, name) == LUA_TNUMBER;
    double number = lua_tonumber(L, -1);
    if (!is_number || !(number >= low && number <= high)) {
        raise_error(L, "the mover's %s must be a number from %g to %g, got %s", name, low, high,
                    is_number && !isnan(number) ? lua_tostring(L, -1)
                    : is_number                 ? "NaN"
                                                : luaL_typename(L, -1));
    }
    lua_pop(L, 1);
    return number;
}

static Vec2 read_pair(lua_State *L, const char *x, const char *y, double low) {
    float first = (float)read_number(L, x, low, FARTHEST);
    return vec2(first, (float)read_number(L, y, low, FARTHEST));
}

static bool read_flag(lua_State *L, const char *name) {
    push_field(L, name);
    bool flag = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return flag;
}

// Pops a value, and gives it as a live body or as none.
static BodyId pop_body(lua_State *L) {
    BodyId body;
    bool live = value_handle(peek_argument(L, lua_gettop(L)), HANDLE_BODY, &body.handle) &&
                body_exists(modules_of(L)->physics, body);
    lua_pop(L, 1);
    return live ? body : (BodyId){{0}};
}

static BodyId read_collider(lua_State *L) {
    if (push_field(L, "collider") == LUA_TTABLE) {
        lua_pushliteral(L, "body");
        lua_rawget(L, -2);
        lua_remove(L, -2);
    }
    return pop_body(L);
}

static QueryFilter read_filter(lua_State *L, const char *name, int *tags) {
    const Names *known = physics_tags(modules_of(L)->physics);
    bool is_list = push_field(L, name) == LUA_TTABLE && lua_rawlen(L, -1) <= MAX_TAGS;
    size_t count = is_list ? lua_rawlen(L, -1) : 0;
    for (size_t i = 0; i < count && is_list; i++) {
        is_list = lua_rawgeti(L, -1, (lua_Integer)i + 1) == LUA_TSTRING;
        tags[i] = is_list ? names_find(known, lua_tostring(L, -1)) : 0;
        if (tags[i] < 0) raise_unknown(L, "tag", lua_tostring(L, -1), KNOWN(known));
        lua_pop(L, 1);
    }
    if (!is_list) raise_error(L, "the mover's %s must be a list of up to %d tags", name, MAX_TAGS);
    lua_pop(L, 1);
    return (QueryFilter){.tags = tags, .tag_count = count, .skip_sensors = true};
}

static Footing read_footing(lua_State *L) {
    push_field(L, "ground_body");
    Footing footing = {.body = pop_body(L)};
    if (!footing.body.handle.generation) return footing;
    footing.point = read_pair(L, "ground_x", "ground_y", -FARTHEST);
    footing.body_position = read_pair(L, "_ground_origin_x", "_ground_origin_y", -FARTHEST);
    footing.body_angle = (float)read_number(L, "_ground_angle", -2 * PI, 2 * PI);
    return footing;
}

static Mover *check_mover(lua_State *L, MoverCopy *copy) {
    if (!lua_istable(L, 1)) raise_expected(L, 1, "a mover from mover_new");
    Mover *mover = &copy->mover;
    *mover = (Mover){.top_down = read_flag(L, "top_down")};
    mover->x = read_number(L, "x", -FARTHEST, FARTHEST);
    mover->y = read_number(L, "y", -FARTHEST, FARTHEST);
    mover->velocity = read_pair(L, "vx", "vy", -FARTHEST);
    mover->size = read_pair(L, "width", "height", MOVER_MIN_SIDE);
    mover->max_slope = (float)read_number(L, "max_slope", 0, MOVER_MAX_SLOPE);
    mover->step_height = (float)read_number(L, "step_height", 0, FARTHEST);
    mover->solid = read_filter(L, "solid", copy->solid);
    mover->one_way = read_filter(L, "one_way", copy->one_way);
    mover->solid.ignore = mover->one_way.ignore = read_collider(L);
    mover->grounded = read_flag(L, "grounded");
    mover->footing = read_footing(L);
    return mover;
}

// Stores the value on top of the stack in the mover.
static void pop_into(lua_State *L, const char *name) {
    lua_pushstring(L, name);
    lua_insert(L, -2);
    lua_rawset(L, 1);
}

static void write_pair(lua_State *L, const char *x, const char *y, Vec2 v) {
    push_vec2(L, v);
    pop_into(L, y);
    pop_into(L, x);
}

static void write_number(lua_State *L, const char *name, double number) {
    lua_pushnumber(L, number);
    pop_into(L, name);
}

static void write_flag(lua_State *L, const char *name, bool flag) {
    lua_pushboolean(L, flag);
    pop_into(L, name);
}

static void write_footing(lua_State *L, const Footing *footing) {
    const Physics *physics = modules_of(L)->physics;
    int64_t id = body_user_data(physics, footing->body);
    id ? lua_pushinteger(L, id) : lua_pushnil(L);
    pop_into(L, "ground_id");
    push_handle(L, HANDLE_BODY, footing->body.handle);
    pop_into(L, "ground_body");
    lua_pushstring(L, physics_tags(physics)->list.items[footing->tag]);
    pop_into(L, "ground_tag");
    write_pair(L, "ground_x", "ground_y", footing->point);
    write_pair(L, "ground_vx", "ground_vy",
               body_velocity_at(physics, footing->body, footing->point));
    write_pair(L, "normal_x", "normal_y", footing->normal);
    write_pair(L, "_ground_origin_x", "_ground_origin_y", footing->body_position);
    write_number(L, "_ground_angle", footing->body_angle);
}

static void clear_footing(lua_State *L) {
    static const char *const names[] = {"ground_id", "ground_body", "ground_tag", "ground_x",
                                        "ground_y"};
    for (size_t i = 0; i < COUNT_OF(names); i++) lua_pushnil(L), pop_into(L, names[i]);
    write_pair(L, "ground_vx", "ground_vy", vec2(0, 0));
    write_pair(L, "normal_x", "normal_y", vec2(0, 0));
}

// A speed that was not changed keeps the precision that the game gave it.
static void write_motion(lua_State *L, const Mover *mover, Vec2 old_velocity) {
    BodyId body = mover->solid.ignore;
    if (body.handle.generation) {
        body_set_position(modules_of(L)->physics, body, vec2((float)mover->x, (float)mover->y));
    }
    mover->grounded ? write_footing(L, &mover->footing) : clear_footing(L);
    write_flag(L, "grounded", mover->grounded);
    write_number(L, "x", mover->x);
    write_number(L, "y", mover->y);
    if (mover->velocity.x != old_velocity.x) write_number(L, "vx", mover->velocity.x);
    if (mover->velocity.y != old_velocity.y) write_number(L, "vy", mover->velocity.y);
}

static int l_mover_update(lua_State *L) {
    MoverCopy copy;
    Mover *mover = check_mover(L, &copy);
    float seconds = check_non_negative(L, 2);
    if (seconds > 1) raise_expected(L, 2, "one second at most");
    Mover before = *mover;
    mover_update(mover, modules_of(L)->physics, seconds);

    write_motion(L, mover, before.velocity);
    bool landed = mover->grounded && !before.grounded;
    write_flag(L, "landed", landed);
    if (landed) write_number(L, "landing_speed", before.velocity.y);
    write_flag(L, "ceiling", mover->ceiling);
    write_flag(L, "squeezed", mover->squeezed);
    lua_pushinteger(L, mover->wall);
    pop_into(L, "wall");
    return 0;
}

static int l_mover_drop(lua_State *L) {
    MoverCopy copy;
    Mover *mover = check_mover(L, &copy);
    Vec2 velocity = mover->velocity;
    bool dropped = mover_drop(mover, modules_of(L)->physics);
    if (dropped) write_motion(L, mover, velocity);
    lua_pushboolean(L, dropped);
    return 1;
}

static int l_check(lua_State *L) {
    MoverCopy copy;
    check_mover(L, &copy);
    return 0;
}

void open_mover(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(mover_update), BINDING(mover_drop), {0}};
    static const luaL_Reg helpers[] = {BINDING(check), {0}};
    define_natives(L, "mover", "", functions);
    define_natives(L, "mover", "mover.", helpers);
}
