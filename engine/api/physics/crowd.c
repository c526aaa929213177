// A crowd is the game's table of settings. Each call copies its members out of a list, and the
// outcome back. No Lua runs meanwhile.
#include "world/crowd.h"
#include "api/core/records.h"
#include "api/physics/arguments.h"
#include "api/physics/flow_field.h"

enum { CROWD = 1, LIST, SECONDS, FIELD, ANGLES }; // On the stack.
enum { X, Y, VX, VY, MAX_SPEED, GOAL_X, GOAL_Y, COLLIDER, WANDER_R, FIELD_COUNT };

#define WEIGHT ((Interval){0, 1e6, NULL})

// Where a member came from.
typedef struct {
    lua_Integer place;
    BodyId body; // Or none.
} Origin;

// The state of TOPIC_CROWD, which is only scratch.
typedef struct {
    Crowd crowd;
    ARRAY(Origin) origins;
} CrowdState;

typedef struct {
    CrowdRules rules;
    double max_speed, max_force, mass, damping, seconds;
    bool has_goal, has_field, moves;
    Vec2d goal;
    FlowField field;
} Settings;

typedef struct {
    lua_State *L;
    RecordReader reader;
    lua_Integer place;
} Muster;

static CrowdRules read_rules(Fields fields, double seconds) {
    CrowdRules rules = {.seek = field_required(fields, "seek", (Interval){-1e6, 1e6, NULL})};
    rules.arrive = field_required(fields, "arrive_radius", NON_NEGATIVE_FLOAT);
    rules.wander = field_required(fields, "wander", WEIGHT);
    rules.wandering.ahead = field_required(fields, "wander_distance", ANY_FLOAT);
    rules.wandering.radius = field_required(fields, "wander_radius", ANY_FLOAT);
    rules.wandering.jitter = field_required(fields, "wander_jitter", ANY_FLOAT) * seconds;
    rules.separate = field_required(fields, "separate", WEIGHT);
    rules.align = field_required(fields, "align", WEIGHT);
    rules.cohere = field_required(fields, "cohesion", WEIGHT);
    rules.radius = field_required(fields, "radius", NON_NEGATIVE_FLOAT);
    rules.falloff = field_required(fields, "falloff", WEIGHT);
    return rules;
}

// Leaves the stack with its FIELD and ANGLES, if the crowd has them.
static Settings check_settings(lua_State *L, double seconds) {
    Fields fields = state_fields(L, CROWD, "the crowd's %s");
    Settings settings = {read_rules(fields, seconds), .seconds = seconds};
    settings.max_speed = field_required(fields, "max_speed", NON_NEGATIVE_FLOAT);
    settings.max_force =
        field_required(fields, "max_force", (Interval){0, INFINITY, "a number of 0 or more"});
    settings.mass = field_required(fields, "mass", (Interval){1e-6, 1e6, NULL});
    settings.damping = field_required(fields, "damping", NON_NEGATIVE_FLOAT);
    settings.moves = field_flag(fields, "moves", true);
    settings.has_goal = value_is_truthy(field_value(fields, "goal_x")) ||
                        value_is_truthy(field_value(fields, "goal_y"));
    if (settings.has_goal) {
        settings.goal.x = field_required(fields, "goal_x", ANY_FLOAT);
        settings.goal.y = field_required(fields, "goal_y", ANY_FLOAT);
    }
    lua_settop(L, SECONDS);
    if (!value_is_truthy(field_value(fields, "field"))) return settings;
    if (push_field(fields, "field") != LUA_TTABLE) raise_field(fields, "field", "a flow field");
    settings.field = read_flow_field(state_fields(L, FIELD, "the flow field's %s"));
    settings.has_field = settings.rules.seek > 0;
    return settings;
}

// Reading the members

static ALWAYS_INLINE Peek member_field(Muster *muster, Peek entity, int field) {
    return record_field(muster->L, &muster->reader, entity, field);
}

static ALWAYS_INLINE double to_number(const Muster *muster, int field, Peek value,
                                      Interval interval) {
    double number;
    if (value_within(value, interval, &number)) return number;
    raise_record_field(muster->L, LIST, muster->place, muster->reader.keys[field],
                       interval.wording);
}

static ALWAYS_INLINE double member_number(Muster *muster, Peek entity, int field) {
    return to_number(muster, field, member_field(muster, entity, field), ANY_FLOAT);
}

static ALWAYS_INLINE double member_option(Muster *muster, Peek entity, int field, Interval interval,
                                          double fallback) {
    Peek value = member_field(muster, entity, field);
    return value_is_truthy(value) ? to_number(muster, field, value, interval) : fallback;
}

static bool find_flow(lua_State *L, const FlowField *field, Vec2d position, double *angle) {
    double cell;
    return flow_field_cell(field, position, &cell) && cell < 0x1p53 &&
           value_number(peek_item(peek_argument(L, ANGLES), (lua_Integer)cell), angle) &&
           isfinite(*angle);
}

static void read_aim(Muster *muster, Peek entity, const Settings *settings, CrowdMember *member) {
    Peek goal_x = member_field(muster, entity, GOAL_X);
    if (value_is_truthy(goal_x)) {
        member->aim = AIM_AT_GOAL;
        member->goal.x = to_number(muster, GOAL_X, goal_x, ANY_FLOAT);
        member->goal.y = member_number(muster, entity, GOAL_Y);
    } else if (settings->has_field &&
               find_flow(muster->L, &settings->field, member->agent.position, &member->angle)) {
        member->aim = AIM_ALONG_ANGLE;
    } else {
        member->aim = settings->has_goal ? AIM_AT_GOAL : AIM_NOWHERE;
        member->goal = settings->goal;
    }
}

static bool was_collider(lua_State *L, Peek value) {
    return value_is_table(value) && !value_is_nil(peek_member(L, value, key_of(L, "shape_type")));
}

// Returns false for one whose collider has been destroyed.
static bool read_motion(Muster *muster, Peek entity, CrowdMember *member, BodyId *body) {
    lua_State *L = muster->L;
    Peek collider = member_field(muster, entity, COLLIDER);
    Agent *agent = &member->agent;
    if (value_is_truthy(collider)) {
        if (!value_collider(L, collider, body)) {
            if (was_collider(L, collider)) return false;
            raise_record_field(L, LIST, muster->place, muster->reader.keys[COLLIDER],
                               "a collider or nil");
        }
        agent->position = vec2d_of(body_position(physics_of(L), *body));
        agent->velocity = vec2d_of(body_velocity(physics_of(L), *body));
        double angle = 0;
        value_number(peek_field(collider, muster->reader.keys[WANDER_R]), &angle);
        member->wander_angle = isfinite(angle) ? angle : 0;
        return true;
    }
    agent->position.x = member_number(muster, entity, X);
    agent->position.y = member_number(muster, entity, Y);
    agent->velocity.x = member_option(muster, entity, VX, ANY_FLOAT, 0);
    agent->velocity.y = member_option(muster, entity, VY, ANY_FLOAT, 0);
    member->wander_angle = member_option(muster, entity, WANDER_R, ANY_DOUBLE, 0);
    return true;
}

static void read_members(Muster *muster, const Settings *settings, CrowdState *state) {
    lua_State *L = muster->L;
    state->crowd.members.count = state->origins.count = 0;
    for (muster->place = 1;; muster->place++) {
        Peek entity = check_record(L, LIST, muster->place);
        if (value_is_nil(entity)) return;
        if (!value_is_table(entity) || is_dead(L, entity)) continue;
        Origin origin = {.place = muster->place};
        CrowdMember *member = array_add(&state->crowd.members);
        if (!read_motion(muster, entity, member, &origin.body)) {
            state->crowd.members.count--;
            continue;
        }
        member->agent.max_force = settings->max_force;
        member->agent.max_speed =
            member_option(muster, entity, MAX_SPEED, NON_NEGATIVE_FLOAT, settings->max_speed);
        read_aim(muster, entity, settings, member);
        array_push(&state->origins, origin);
    }
}

// Writing them back

static void add_field(Muster *muster, Peek table, Key key, double number) {
    lua_State *L = muster->L;
    push_peeked(L, table);
    lua_pushstring(L, key_name(key));
    lua_pushnumber(L, number);
    lua_rawset(L, -3);
    lua_pop(L, 1);
    records_forget(&muster->reader);
}

// To a member, or to its collider.
static ALWAYS_INLINE void write_number(Muster *muster, bool to_collider, int field, double number) {
    lua_State *L = muster->L;
    Peek table = peek_item(peek_argument(L, LIST), muster->place);
    if (to_collider && value_is_table(table)) table = member_field(muster, table, COLLIDER);
    if (!value_is_table(table)) return; // A list may be weak.
    Key key = muster->reader.keys[field];
    Peek old = peek_field(table, key);
    if (value_is_nil(old)) {
        add_field(muster, table, key, number);
    } else {
        poke_number(L, table, old, number);
    }
}

static Vec2 to_floats(Vec2d v) {
    return vec2((float)v.x, (float)v.y);
}

// One with no mass ignores forces, so it is given a velocity. A static one ignores that too.
static void drive_body(Physics *physics, BodyId body, const CrowdMember *member,
                       const Settings *settings) {
    if (body_mass(physics, body) == 0) {
        Vec2d velocity =
            crowd_accelerate(member, settings->mass, settings->damping, settings->seconds);
        body_set_velocity(physics, body, to_floats(velocity));
    } else if (member->force.x != 0 || member->force.y != 0) {
        body_apply_force(physics, body, to_floats(member->force), NULL);
    }
}

static void write_member(Muster *muster, const Settings *settings, const CrowdMember *member,
                         BodyId body) {
    bool has_body = body.handle.generation, runs = settings->seconds > 0;
    Vec2d position = member->agent.position;
    if (runs && settings->rules.wander != 0) {
        write_number(muster, has_body, WANDER_R, member->wander_angle);
    }
    if (runs && has_body) {
        drive_body(physics_of(muster->L), body, member, settings);
    } else if (runs) {
        Vec2d velocity =
            crowd_accelerate(member, settings->mass, settings->damping, settings->seconds);
        write_number(muster, false, VX, velocity.x);
        write_number(muster, false, VY, velocity.y);
        position = vec2d_add(position, vec2d_scale(velocity, settings->seconds));
    }
    if (!has_body && !(runs && settings->moves)) return;
    write_number(muster, false, X, position.x);
    write_number(muster, false, Y, position.y);
}

static int l_crowd_update(lua_State *L) {
    const PhysicsState *names = physics_state(L);
    Muster muster = {
        L, .reader = {{names->x, names->y, key_of(L, "vx"), key_of(L, "vy"), key_of(L, "max_speed"),
                       key_of(L, "goal_x"), key_of(L, "goal_y"), names->collider, names->wander_r},
                      .count = FIELD_COUNT}};
    if (!lua_istable(L, CROWD) ||
        value_is_nil(peek_field(peek_argument(L, CROWD), key_of(L, "wander_jitter")))) {
        raise_expected(L, CROWD, "a crowd from crowd_new");
    }
    if (!lua_istable(L, LIST)) raise_expected(L, LIST, "an array of entities");
    double seconds = check_number(L, SECONDS);
    if (!(seconds >= 0 && seconds <= 1)) raise_expected(L, SECONDS, "from 0 to 1 second");
    warn_unless_list(L, LIST);
    Settings settings = check_settings(L, seconds);

    CrowdState *state = topic_state(L, TOPIC_CROWD);
    Crowd *crowd = &state->crowd;
    read_members(&muster, &settings, state);
    Error error;
    if (seconds > 0 && !crowd_steer(crowd, &settings.rules, modules_of(L)->random, &error)) {
        raise_error(L, "%s", error.message);
    }
    for (size_t i = 0; i < crowd->members.count; i++) {
        muster.place = state->origins.items[i].place;
        write_member(&muster, &settings, &crowd->members.items[i], state->origins.items[i].body);
    }
    return 0;
}

static int l_check(lua_State *L) {
    check_table(L, CROWD);
    check_settings(L, 0);
    return 0;
}

static void release_state(void *memory) {
    CrowdState *state = memory;
    crowd_free(&state->crowd);
    array_free(&state->origins);
}

void open_crowd(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(crowd_update), {0}};
    static const luaL_Reg helpers[] = {BINDING(check), {0}};
    topic_create(L, TOPIC_CROWD, sizeof(CrowdState), release_state);
    define_natives(L, "crowd", "", functions);
    define_natives(L, "crowd", "crowd.", helpers);
}
