// Bodies, and the collider methods that act on one.
#include "api/physics/bodies.h"

#include "api/physics/neighbors.h"

static const char *const body_types[] = {
    [BODY_STATIC] = "static", [BODY_KINEMATIC] = "kinematic", [BODY_DYNAMIC] = "dynamic", NULL};

BodyType check_body_type(lua_State *L, int index) {
    return (BodyType)check_choice(L, index, body_types);
}

static int get_body_type(lua_State *L, Physics *physics, BodyId body) {
    lua_pushstring(L, body_types[body_type(physics, body)]);
    return 1;
}

static int get_mass(lua_State *L, Physics *physics, BodyId body) {
    lua_pushnumber(L, body_mass(physics, body));
    return 1;
}

static int get_position(lua_State *L, Physics *physics, BodyId body) {
    return push_vec2(L, body_position(physics, body));
}

static int get_angle(lua_State *L, Physics *physics, BodyId body) {
    lua_pushnumber(L, body_angle(physics, body));
    return 1;
}

static int get_velocity(lua_State *L, Physics *physics, BodyId body) {
    return push_vec2(L, body_velocity(physics, body));
}

static int get_angular_velocity(lua_State *L, Physics *physics, BodyId body) {
    lua_pushnumber(L, body_angular_velocity(physics, body));
    return 1;
}

static int is_awake(lua_State *L, Physics *physics, BodyId body) {
    lua_pushboolean(L, body_is_awake(physics, body));
    return 1;
}

static int set_position(lua_State *L, Physics *physics, BodyId body) {
    Vec2 from = body_position(physics, body), to = check_vec2(L, 2);
    bool is_first_placing = from.x == 0 && from.y == 0;
    if (!is_first_placing) note_movement(L, (double)to.x - from.x, (double)to.y - from.y);
    body_set_position(physics, body, to);
    return 0;
}

static int set_angle(lua_State *L, Physics *physics, BodyId body) {
    body_set_angle(physics, body, check_float(L, 2));
    return 0;
}

static int set_velocity(lua_State *L, Physics *physics, BodyId body) {
    body_set_velocity(physics, body, check_vec2(L, 2));
    return 0;
}

static int set_angular_velocity(lua_State *L, Physics *physics, BodyId body) {
    body_set_angular_velocity(physics, body, check_float(L, 2));
    return 0;
}

static int apply_force(lua_State *L, Physics *physics, BodyId body) {
    body_apply_force(physics, body, check_vec2(L, 2), NULL);
    return 0;
}

static int apply_force_at(lua_State *L, Physics *physics, BodyId body) {
    Vec2 force = check_vec2(L, 2), point = check_vec2(L, 4);
    body_apply_force(physics, body, force, &point);
    return 0;
}

static int apply_impulse(lua_State *L, Physics *physics, BodyId body) {
    body_apply_impulse(physics, body, check_vec2(L, 2), NULL);
    return 0;
}

static int apply_impulse_at(lua_State *L, Physics *physics, BodyId body) {
    Vec2 impulse = check_vec2(L, 2), point = check_vec2(L, 4);
    body_apply_impulse(physics, body, impulse, &point);
    return 0;
}

static int apply_torque(lua_State *L, Physics *physics, BodyId body) {
    body_apply_torque(physics, body, check_float(L, 2));
    return 0;
}

static int apply_angular_impulse(lua_State *L, Physics *physics, BodyId body) {
    body_apply_angular_impulse(physics, body, check_float(L, 2));
    return 0;
}

static int set_linear_damping(lua_State *L, Physics *physics, BodyId body) {
    body_set_linear_damping(physics, body, check_non_negative(L, 2));
    return 0;
}

static int set_angular_damping(lua_State *L, Physics *physics, BodyId body) {
    body_set_angular_damping(physics, body, check_non_negative(L, 2));
    return 0;
}

static int set_gravity_scale(lua_State *L, Physics *physics, BodyId body) {
    body_set_gravity_scale(physics, body, check_float(L, 2));
    return 0;
}

static int set_fixed_rotation(lua_State *L, Physics *physics, BodyId body) {
    body_set_fixed_rotation(physics, body, check_flag(L, 2));
    return 0;
}

static int set_bullet(lua_State *L, Physics *physics, BodyId body) {
    body_set_bullet(physics, body, check_flag(L, 2));
    return 0;
}

static int set_center_of_mass(lua_State *L, Physics *physics, BodyId body) {
    body_set_center_of_mass(physics, body, check_vec2(L, 2));
    return 0;
}

static int set_awake(lua_State *L, Physics *physics, BodyId body) {
    body_set_awake(physics, body, check_flag(L, 2));
    return 0;
}

// clang-format off
#define BODY_CALLS(EACH)                                                                       \
    EACH(get_body_type) EACH(get_mass) EACH(get_position) EACH(get_angle) EACH(get_velocity)   \
    EACH(get_angular_velocity) EACH(is_awake) EACH(set_position) EACH(set_angle)               \
    EACH(set_velocity) EACH(set_angular_velocity) EACH(apply_force) EACH(apply_force_at)       \
    EACH(apply_impulse) EACH(apply_impulse_at) EACH(apply_torque) EACH(apply_angular_impulse)  \
    EACH(set_linear_damping) EACH(set_angular_damping) EACH(set_gravity_scale)                 \
    EACH(set_fixed_rotation) EACH(set_bullet) EACH(set_center_of_mass) EACH(set_awake)
// clang-format on

BODY_CALLS(BIND_TWICE)

static int l_physics_create_body(lua_State *L) {
    BodyType type = check_body_type(L, 1);
    Vec2 position = check_vec2(L, 2);
    push_handle(L, HANDLE_BODY, body_create(check_world(L), type, position).handle);
    return 1;
}

static int l_physics_destroy_body(lua_State *L) {
    BodyId body = {check_handle(L, 1, HANDLE_BODY)};
    if (body_exists(physics_of(L), body)) body_destroy(physics_of(L), body);
    return 0;
}

static int l_physics_body_is_valid(lua_State *L) {
    lua_pushboolean(L, !is_absent(L, 1) &&
                           body_exists(physics_of(L), (BodyId){check_handle(L, 1, HANDLE_BODY)}));
    return 1;
}

static int l_physics_set_transform(lua_State *L) {
    BodyId body = check_body(L, 1);
    float angle = check_float(L, 4);
    set_position(L, physics_of(L), body);
    body_set_angle(physics_of(L), body, angle);
    return 0;
}

static int l_physics_set_user_data(lua_State *L) {
    BodyId body = check_body(L, 1);
    body_set_user_data(physics_of(L), body, check_integer(L, 2));
    return 0;
}

static int l_physics_get_user_data(lua_State *L) {
    lua_pushinteger(L, body_user_data(physics_of(L), check_body(L, 1)));
    return 1;
}

static int l_destroy(lua_State *L) {
    BodyId body;
    if (!lua_istable(L, 1)) raise_not_collider(L, 1);
    if (value_collider(L, peek_argument(L, 1), &body)) body_destroy(physics_of(L), body);
    lua_pushnil(L);
    lua_setfield(L, 1, "body");
    return 0;
}

static int l_sync(lua_State *L) {
    const PhysicsState *state = physics_state(L);
    Peek self = peek_argument(L, 1);
    if (!value_is_table(self)) raise_not_collider(L, 1);
    Peek owner = peek_member(L, self, state->owner);
    if (!value_is_table(owner) || value_is_nil(peek_member(L, self, state->body))) return 0;

    Vec2 position = body_position(physics_of(L), check_collider(L, 1));
    Peek x = peek_field(owner, state->x), y = peek_field(owner, state->y);
    double old_x, old_y;
    if (value_number(x, &old_x) && value_number(y, &old_y)) {
        note_movement(L, position.x - old_x, position.y - old_y);
        poke_number(x, position.x);
        poke_number(y, position.y);
    } else {
        note_movement(L, INFINITY, INFINITY);
        lua_getfield(L, 1, "owner");
        set_number(L, "x", position.x);
        set_number(L, "y", position.y);
    }
    return 0;
}

void open_physics_bodies(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(physics_create_body),   BINDING(physics_destroy_body),
        BINDING(physics_body_is_valid), BINDING(physics_set_transform),
        BINDING(physics_set_user_data), BINDING(physics_get_user_data),
        BODY_CALLS(LIST_GLOBAL){0},
    };
    static const luaL_Reg methods[] = {BINDING(destroy), BINDING(sync), BODY_CALLS(LIST_METHOD){0}};
    define_globals(L, functions);
    define_natives(L, "collider", "collider:", methods);
}
