// What the physics bindings share: reading bodies, colliders, tags and points, and finding the
// entity of a body.
#pragma once
#include "api/binding.h"
#include "physics/physics.h"

// A call that asked for events between two tags that had no rule for them.
typedef struct {
    PhysicsEventKind kind;
    int tag_a, tag_b, line;
    char *file;
} IdleQuery;

// The state of TOPIC_PHYSICS.
typedef struct {
    Key body, owner, collider, x, y, id, dead, wander_r, registry;
    ARRAY(int) tags;            // Of the query at hand.
    ARRAY(bool) ownerless_told; // By tag.
    Names idle_keys;
    ARRAY(IdleQuery) idle_queries; // One for each key.
} PhysicsState;

static inline PhysicsState *physics_state(lua_State *L) {
    return topic_state(L, TOPIC_PHYSICS);
}

static inline Physics *physics_of(lua_State *L) {
    return modules_of(L)->physics;
}

// Raises unless physics_init has been called.
Physics *check_world(lua_State *L);

// Both raise for one that has been destroyed. An __index function can destroy one too, so check it
// after reading the game's tables.
BodyId check_body(lua_State *L, int index);
ShapeId check_shape(lua_State *L, int index);

// Whether the value is a collider with a live body.
static inline bool value_collider(lua_State *L, Peek value, BodyId *body) {
    return value_is_table(value) &&
           value_handle(peek_member(L, value, physics_state(L)->body), HANDLE_BODY,
                        &body->handle) &&
           body_exists(physics_of(L), *body);
}

static inline bool find_collider(lua_State *L, int index, BodyId *body) {
    return value_collider(L, peek_argument(L, index), body);
}

_Noreturn void raise_not_collider(lua_State *L, int index);

static inline BodyId check_collider(lua_State *L, int index) {
    BodyId body;
    if (!find_collider(L, index, &body)) raise_not_collider(L, index);
    return body;
}

// Takes a body, a collider, or an entity with a collider. Nil gives none, and a destroyed one is no
// error.
BodyId opt_any_body(lua_State *L, int index);

BodyType check_body_type(lua_State *L, int index);

int check_tag(lua_State *L, int index);
const char *tag_name(lua_State *L, int tag);

// A table of tag names. Unknown ones get a warning.
QueryFilter check_tags(lua_State *L, int index);

// Reads a flat array of at least `least` and at most `most` points, into a block that it pushes.
const Vec2 *check_points(lua_State *L, int index, size_t least, size_t most, size_t *count);

static inline bool is_dead(lua_State *L, Peek entity) {
    return value_is_table(entity) && value_is_truthy(peek_field(entity, physics_state(L)->dead));
}

static inline bool is_dead_on_top(lua_State *L) {
    return is_dead(L, peek_argument(L, lua_gettop(L)));
}

// Pushes the body's entity, or pushes nothing and gives false. It runs the game's code if
// `entities` has an __index function.
bool push_entity(lua_State *L, BodyId body);

// The same for a body whose tag the game has asked for. If it never had an entity, that gets one
// warning for the tag.
bool push_wanted_entity(lua_State *L, BodyId body, int tag);

// These set fields of the table on top of the stack.
void set_point(lua_State *L, const char *x, const char *y, Vec2 point);
void set_handle(lua_State *L, const char *name, HandleKind kind, Handle handle);

// Pops a value onto the end of the array below it.
static inline void append_to_result(lua_State *L) {
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

// Adds x and y to the array on top of the stack.
void append_point(lua_State *L, Vec2 point);

// Each defines the functions of one file.
void open_physics_bodies(lua_State *L);
void open_physics_motion(lua_State *L);
void open_physics_shapes(lua_State *L);
void open_physics_materials(lua_State *L);
void open_physics_events(lua_State *L);
void open_physics_queries(lua_State *L);
void open_physics_joints(lua_State *L);
void open_steering(lua_State *L);
void open_crowd(lua_State *L);
void open_physics_wireframe(lua_State *L);
