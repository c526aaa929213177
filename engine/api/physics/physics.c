// The physics world, its settings and its tags.
#include "api/physics/arguments.h"
#include "api/topics.h"

static int l_physics_init(lua_State *L) {
    physics_start(physics_of(L));
    return 0;
}

static int l_physics_reset(lua_State *L) {
    physics_reset(physics_of(L));
    return 0;
}

static int l_physics_set_gravity(lua_State *L) {
    Vec2 gravity = check_vec2(L, 1);
    physics_set_gravity(check_world(L), gravity);
    return 0;
}

static int l_physics_set_meter_scale(lua_State *L) {
    float pixels = check_positive(L, 1);
    if (pixels < PHYSICS_MIN_METER || pixels > PHYSICS_MAX_METER) {
        raise_expected(L, 1, "from 0.001 to 1000000");
    }
    physics_set_meter(physics_of(L), pixels);
    return 0;
}

static int l_physics_set_hit_threshold(lua_State *L) {
    physics_set_hit_threshold(physics_of(L), check_non_negative(L, 1));
    return 0;
}

static int l_physics_set_enabled(lua_State *L) {
    physics_set_enabled(physics_of(L), check_flag(L, 1));
    return 0;
}

static int l_physics_get_body_count(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)physics_body_count(physics_of(L)));
    return 1;
}

static int l_physics_register_tag(lua_State *L) {
    Error error;
    if (!physics_add_tag(physics_of(L), check_string(L, 1), &error)) {
        raise_error(L, "%s", error.message);
    }
    return 0;
}

static int set_rule(lua_State *L, Rule rule, bool enabled) {
    int a = check_tag(L, 1), b = check_tag(L, 2);
    physics_set_rule(physics_of(L), rule, a, b, enabled);
    return 0;
}

static int l_physics_enable_collision(lua_State *L) {
    return set_rule(L, RULE_COLLISION, true);
}

static int l_physics_disable_collision(lua_State *L) {
    return set_rule(L, RULE_COLLISION, false);
}

static int l_physics_enable_sensor(lua_State *L) {
    return set_rule(L, RULE_SENSOR, true);
}

static int l_physics_enable_hit(lua_State *L) {
    return set_rule(L, RULE_HIT, true);
}

// Gives -1, and a warning, for an unknown name.
static int find_tag(lua_State *L, int index) {
    const char *name = check_string(L, index);
    const Names *tags = physics_tags(physics_of(L));
    int tag = names_find(tags, name);
    if (tag < 0) warn_unknown(L, "tag", name, KNOWN(tags));
    return tag;
}

static int l_physics_tags_collide(lua_State *L) {
    int a = find_tag(L, 1), b = find_tag(L, 2);
    lua_pushboolean(L, a >= 0 && b >= 0 && physics_has_rule(physics_of(L), RULE_COLLISION, a, b));
    return 1;
}

static void release_state(void *memory) {
    PhysicsState *state = memory;
    array_each (query, &state->idle_queries) heap_free(query->file);
    array_free(&state->idle_queries);
    names_free(&state->idle_keys);
    array_free(&state->tags);
    array_free(&state->ownerless_told);
}

void open_physics(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(physics_init),
        BINDING(physics_reset),
        BINDING(physics_set_gravity),
        BINDING(physics_set_meter_scale),
        BINDING(physics_set_hit_threshold),
        BINDING(physics_set_enabled),
        BINDING(physics_get_body_count),
        BINDING(physics_register_tag),
        BINDING(physics_enable_collision),
        BINDING(physics_disable_collision),
        BINDING(physics_enable_sensor),
        BINDING(physics_enable_hit),
        BINDING(physics_tags_collide),
        {0},
    };
    PhysicsState *state = topic_create(L, TOPIC_PHYSICS, sizeof *state, release_state);
    state->body = schema_key(L, "collider", "body");
    state->owner = schema_key(L, "collider", "owner");
    state->collider = schema_key(L, "entity", "collider");
    state->x = key_intern(L, "x");
    state->y = key_intern(L, "y");
    state->id = schema_key(L, "entity", "id");
    state->dead = schema_key(L, "entity", "dead");
    state->wander_r = schema_key(L, "collider", "wander_angle");
    state->registry = schema_key(L, "entity", "registry");

    define_globals(L, functions);
    open_physics_bodies(L);
    open_physics_motion(L);
    open_physics_shapes(L);
    open_physics_materials(L);
    open_physics_events(L);
    open_physics_queries(L);
    open_physics_joints(L);
    open_steering(L);
    open_crowd(L);
    open_physics_wireframe(L);
}
