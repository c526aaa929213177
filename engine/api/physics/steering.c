// The collider's steering methods. Each returns a force and applies nothing.
#include "world/steering.h"
#include "api/physics/flow_field.h"
#include "api/physics/neighbors.h"

enum { DEFAULT_MAX_FORCE = 1000 };

// A distance or a force, for which math.huge means no bound.
static double check_bound(lua_State *L, int index) {
    double number = check_number(L, index);
    if (isnan(number)) raise_expected(L, index, "a number");
    return number;
}

static Vec2d check_position(lua_State *L, int index) {
    double x = check_finite(L, index);
    return vec2d(x, check_finite(L, index + 1));
}

static Peek peek_owner(lua_State *L) {
    return peek_member(L, peek_argument(L, 1), physics_state(L)->owner);
}

// The greatest speed is at `bounds`, and the greatest force after it.
static Agent check_agent(lua_State *L, int bounds) {
    Agent agent = {.velocity = vec2d_of(body_velocity(physics_of(L), check_collider(L, 1)))};
    agent.max_speed = check_finite(L, bounds);
    agent.max_force = is_absent(L, bounds + 1) ? DEFAULT_MAX_FORCE : check_bound(L, bounds + 1);
    if (!value_position(L, peek_owner(L), &agent.position) ||
        !isfinite(agent.position.x + agent.position.y)) {
        raise_error(L, "the collider needs an owner with finite numbers in x and y; "
                       "set them, or call sync() first");
    }
    return agent;
}

static int push_no_force(lua_State *L) {
    lua_pushinteger(L, 0);
    lua_pushinteger(L, 0);
    return 2;
}

static int l_steering_seek(lua_State *L) {
    Agent agent = check_agent(L, 4);
    return push_vec2d(L, steering_seek(&agent, check_position(L, 2)));
}

static int l_steering_flee(lua_State *L) {
    Agent agent = check_agent(L, 4);
    return push_vec2d(L, steering_flee(&agent, check_position(L, 2)));
}

static int l_steering_arrive(lua_State *L) {
    Agent agent = check_agent(L, 5);
    Vec2d goal = check_position(L, 2);
    return push_vec2d(L, steering_arrive(&agent, goal, check_bound(L, 4)));
}

static bool entity_velocity(lua_State *L, Peek entity, Vec2d *velocity) {
    BodyId body;
    if (!value_collider(L, peek_member(L, entity, physics_state(L)->collider), &body)) return false;
    *velocity = vec2d_of(body_velocity(physics_of(L), body));
    return true;
}

// The target is argument 2.
static Vec2d check_prediction(lua_State *L, const Agent *agent) {
    Vec2d position, velocity = {0, 0};
    if (!value_position(L, peek_argument(L, 2), &position)) {
        raise_expected(L, 2, "an entity with numbers in x and y");
    }
    entity_velocity(L, peek_argument(L, 2), &velocity);
    return steering_predict(agent, position, velocity);
}

static int l_steering_pursuit(lua_State *L) {
    Agent agent = check_agent(L, 3);
    return push_vec2d(L, steering_seek(&agent, check_prediction(L, &agent)));
}

static int l_steering_evade(lua_State *L) {
    Agent agent = check_agent(L, 3);
    return push_vec2d(L, steering_flee(&agent, check_prediction(L, &agent)));
}

static int l_steering_wander(lua_State *L) {
    Agent agent = check_agent(L, 6);
    Wander wander = {.ahead = check_finite(L, 2)};
    wander.radius = check_finite(L, 3);
    wander.jitter = check_finite(L, 4);
    wander.jitter *= check_finite(L, 5);

    Key key = physics_state(L)->wander_r;
    Peek self = peek_argument(L, 1), angle = peek_field(self, key);
    bool has_angle = value_number(angle, &wander.angle);
    Vec2d force = steering_wander(&agent, &wander, modules_of(L)->random);
    if (has_angle) {
        poke_number(L, self, angle, wander.angle);
    } else {
        lua_pushnumber(L, wander.angle);
        lua_setfield(L, 1, key_name(key));
    }
    return push_vec2d(L, force);
}

// Flocking: (radius, others, max_speed, max_force)

static Seeker check_seeker(lua_State *L, const Agent *agent) {
    double radius = check_bound(L, 2);
    return (Seeker){individual_of(L, peek_owner(L)), agent->position, radius};
}

static const NeighborList *check_neighbors(lua_State *L, const Agent *agent) {
    Seeker seeker = check_seeker(L, agent);
    if (!value_is_table(peek_argument(L, 3))) raise_expected(L, 3, "an array of entities");
    return find_neighbors(L, 3, &seeker);
}

static void push_table_field(Fields fields, const char *name) {
    if (push_field(fields, name) != LUA_TTABLE) raise_field(fields, name, "a table");
}

static const NeighborList *check_grid_neighbors(lua_State *L, int index, const Agent *agent) {
    static const char *const names[] = {"cell_size", "cells", NULL};
    Seeker seeker = check_seeker(L, agent);
    Fields grid = check_fields(L, index, names);
    double cell_size = field_required(grid, "cell_size", POSITIVE_DOUBLE);
    push_table_field(grid, "cells");
    return find_grid_neighbors(L, index, lua_gettop(L), cell_size, &seeker);
}

static int l_steering_separate(lua_State *L) {
    Agent agent = check_agent(L, 4);
    const NeighborList *neighbors =
        check_flag(L, 6) ? check_grid_neighbors(L, 6, &agent) : check_neighbors(L, &agent);
    Vec2d away = steering_way_apart(&agent, neighbors), force;
    return steering_separate(&agent, away, &force) ? push_vec2d(L, force) : push_no_force(L);
}

static int l_steering_align(lua_State *L) {
    Agent agent = check_agent(L, 4);
    const NeighborList *neighbors = check_neighbors(L, &agent);
    Vec2d sum = {0, 0}, velocity, force;
    size_t count = 0;
    array_each (neighbor, neighbors) {
        Peek entity = peek_item(peek_argument(L, 3), (lua_Integer)neighbor->place);
        if (entity_velocity(L, entity, &velocity)) sum = vec2d_add(sum, velocity), count++;
    }
    return steering_align(&agent, sum, count, &force) ? push_vec2d(L, force) : push_no_force(L);
}

static int l_steering_cohesion(lua_State *L) {
    Agent agent = check_agent(L, 4);
    const NeighborList *neighbors = check_neighbors(L, &agent);
    Vec2d sum = {0, 0}, force;
    array_each (neighbor, neighbors) sum = vec2d_add(sum, neighbor->position);
    return steering_cohere(&agent, sum, neighbors->count, &force) ? push_vec2d(L, force)
                                                                  : push_no_force(L);
}

// Returns false past the end of the path at argument 2.
static bool check_waypoint(lua_State *L, lua_Integer number, Vec2d *point) {
    Peek path = peek_argument(L, 2);
    if (value_number(peek_item(path, 1), &point->x)) { // A flat list, as from nav_path.
        if ((lua_Unsigned)number > (peek_length(path) + 1) / 2) return false;
        if (value_number(peek_item(path, 2 * number - 1), &point->x) &&
            value_number(peek_item(path, 2 * number), &point->y)) {
            return true;
        }
    }
    if ((lua_Unsigned)number > peek_length(path)) return false;
    if (value_position(L, peek_item(path, number), point)) return true;
    raise_argument(L, 2, "must hold points with numbers in x and y, but item %lld is not one",
                   (long long)number);
}

static int l_steering_follow_path(lua_State *L) {
    Agent agent = check_agent(L, 5);
    check_table(L, 2);
    lua_Integer number = opt_integer(L, 3, 1);
    if (number < 1) raise_expected(L, 3, "1 or more");
    double reach = check_bound(L, 4);

    Vec2d point;
    bool going = check_waypoint(L, number, &point);
    if (going && steering_has_reached(&agent, point, reach)) {
        going = check_waypoint(L, ++number, &point);
    }
    int count = going ? push_vec2d(L, steering_seek(&agent, point)) : push_no_force(L);
    lua_pushinteger(L, number);
    lua_pushboolean(L, !going);
    return count + 2;
}

// Leaves the field's angles on top of the stack.
static FlowField check_flow_field(lua_State *L, int index) {
    static const char *const names[] = {"origin_x", "origin_y", "cell_w", "cell_h",
                                        "cols",     "rows",     "angles", NULL};
    return read_flow_field(check_fields(L, index, names));
}

static int l_steering_flow_field(lua_State *L) {
    Agent agent = check_agent(L, 3);
    FlowField field = check_flow_field(L, 2);
    double cell;
    if (!flow_field_cell(&field, agent.position, &cell)) return push_no_force(L);
    int converted;
    lua_pushnumber(L, cell);
    lua_gettable(L, -2);
    double angle = lua_tonumberx(L, -1, &converted);
    return converted ? push_vec2d(L, steering_head(&agent, angle)) : push_no_force(L);
}

void open_steering(lua_State *L) {
    static const luaL_Reg methods[] = {
        BINDING(steering_seek),        BINDING(steering_flee),       BINDING(steering_arrive),
        BINDING(steering_pursuit),     BINDING(steering_evade),      BINDING(steering_wander),
        BINDING(steering_separate),    BINDING(steering_align),      BINDING(steering_cohesion),
        BINDING(steering_follow_path), BINDING(steering_flow_field), {0},
    };
    open_neighbors(L);
    define_natives(L, "collider", "collider:", methods);
}
