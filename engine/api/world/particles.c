// A particle system is a plain table of settings with a handle to its particles. Each call reads
// the settings that it needs afresh, so a game may change any of them at any time.
#include "api/draw/arguments.h"
#include "api/topics.h"
#include "world/particles_draw.h"
#include "world/world.h"

enum { MOST_STOPS = 65536 };

// clang-format off
#define SETTINGS(X) \
    X(life) X(speed) X(angle) X(spread) X(radius) X(width) X(height) X(rotation) X(spin) X(scale) \
    X(gravity_x) X(gravity_y) X(drag) \
    X(colors) X(sizes) X(shape) X(trail) X(sprite) X(frames) X(aligned) X(seed)
// clang-format on
#define AS_MEMBER(name) Key name;
#define AS_TEXT(name) #name,
#define INTERN(name) state->name = key_intern(L, #name);

typedef struct {
    SETTINGS(AS_MEMBER)
    lua_Integer made; // Systems so far, which seeds the next.
    ARRAY(Color) color_stops;
    ARRAY(float) size_stops;
} ParticleState;

// The table of settings, which is the argument at `index`.
typedef struct {
    lua_State *L;
    int index;
    ParticleState *state;
} Settings;

static Settings settings_at(lua_State *L, int index) {
    return (Settings){L, index, topic_state(L, TOPIC_PARTICLES)};
}

static Peek setting(Settings settings, Key key) {
    return peek_field(peek_argument(settings.L, settings.index), key);
}

static _Noreturn void raise_setting(Settings settings, Key key, const char *expected) {
    raise_error(settings.L, "the setting '%s' must be %s", getstr(key), expected);
}

static bool value_float(Peek value, bool is_signed, float *result) {
    double number;
    if (!value_number(value, &number) || !(fabs(number) <= LARGEST_FLOAT_ARGUMENT)) return false;
    *result = (float)number;
    return is_signed || number >= 0;
}

enum { NOT_NEGATIVE, SIGNED };

static float number_setting(Settings settings, Key key, bool is_signed, float fallback) {
    Peek value = setting(settings, key);
    if (value_is_nil(value) || value_float(value, is_signed, &fallback)) return fallback;
    raise_setting(settings, key, is_signed ? "a finite number" : "a finite number, 0 or more");
}

static ParticleRange range_setting(Settings settings, Key key, bool is_signed, float fallback) {
    Peek value = setting(settings, key);
    ParticleRange range = {fallback, fallback};
    if (value_is_nil(value)) return range;
    bool is_pair = value_is_table(value);
    if (value_float(is_pair ? peek_item(value, 1) : value, is_signed, &range.from) &&
        value_float(is_pair ? peek_item(value, 2) : value, is_signed, &range.to)) {
        return range;
    }
    raise_setting(settings, key,
                  is_signed ? "a finite number or a range such as {-1, 2}"
                            : "a finite number, 0 or more, or a range such as {1, 2}");
}

static Emission read_emission(Settings settings) {
    const ParticleState *keys = settings.state;
    Emission emission = {.tint = COLOR_WHITE};
    emission.area.x = number_setting(settings, keys->width, NOT_NEGATIVE, 0);
    emission.area.y = number_setting(settings, keys->height, NOT_NEGATIVE, 0);
    emission.radius = number_setting(settings, keys->radius, NOT_NEGATIVE, 0);
    emission.angle = number_setting(settings, keys->angle, SIGNED, 0);
    emission.spread = number_setting(settings, keys->spread, NOT_NEGATIVE, 2 * PI);
    emission.life = range_setting(settings, keys->life, NOT_NEGATIVE, 1);
    emission.speed = range_setting(settings, keys->speed, SIGNED, 0);
    emission.rotation = range_setting(settings, keys->rotation, SIGNED, 0);
    emission.spin = range_setting(settings, keys->spin, SIGNED, 0);
    emission.scale = range_setting(settings, keys->scale, NOT_NEGATIVE, 1);
    return emission;
}

typedef struct {
    Vec2 gravity;
    float drag;
} Forces;

static Forces read_forces(Settings settings) {
    Forces forces;
    forces.gravity.x = number_setting(settings, settings.state->gravity_x, SIGNED, 0);
    forces.gravity.y = number_setting(settings, settings.state->gravity_y, SIGNED, 0);
    forces.drag = number_setting(settings, settings.state->drag, NOT_NEGATIVE, 0);
    return forces;
}

// How many stops a list has, which is none only if the setting is absent.
static size_t count_stops(Settings settings, Key key, const char *expected) {
    Peek list = setting(settings, key);
    if (value_is_nil(list)) return 0;
    size_t count = value_is_table(list) ? peek_length(list) : 0;
    if (count == 0 || count > MOST_STOPS) raise_setting(settings, key, expected);
    return count;
}

static void read_colors(Settings settings, ParticleLook *look) {
    static const char expected[] = "a list of 1 to 65536 colours, such as {0xFF8000FF, 0xFF000000}";
    ParticleState *state = settings.state;
    size_t count = count_stops(settings, state->colors, expected);
    state->color_stops.count = 0;
    if (count == 0) array_push(&state->color_stops, COLOR_WHITE);
    for (size_t i = 1; i <= count; i++) {
        Peek stop = peek_item(setting(settings, state->colors), (lua_Integer)i);
        if (!value_color(settings.L, stop, array_add(&state->color_stops))) {
            raise_setting(settings, state->colors, expected);
        }
    }
    look->colors = state->color_stops.items;
    look->color_count = state->color_stops.count;
}

static void read_sizes(Settings settings, ParticleLook *look) {
    static const char expected[] = "a list of 1 to 65536 numbers, 0 or more, such as {4, 0}";
    ParticleState *state = settings.state;
    size_t count = count_stops(settings, state->sizes, expected);
    state->size_stops.count = 0;
    if (count == 0) array_push(&state->size_stops, look->texture ? 1.0f : 4.0f);
    for (size_t i = 1; i <= count; i++) {
        Peek stop = peek_item(setting(settings, state->sizes), (lua_Integer)i);
        if (!value_float(stop, NOT_NEGATIVE, array_add(&state->size_stops))) {
            raise_setting(settings, state->sizes, expected);
        }
    }
    look->sizes = state->size_stops.items;
    look->size_count = state->size_stops.count;
}

static ParticleShape read_shape(Settings settings) {
    static const char *const names[] = {"circle", "square", "line"};
    lua_State *L = settings.L;
    if (value_is_nil(setting(settings, settings.state->shape))) return PARTICLE_CIRCLE;
    lua_pushliteral(L, "shape");
    const char *name = lua_rawget(L, settings.index) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    lua_pop(L, 1); // The table keeps the name alive.
    for (size_t shape = 0; shape < COUNT_OF(names); shape++) {
        if (text_equal(name, names[shape])) return (ParticleShape)shape;
    }
    raise_setting(settings, settings.state->shape, "'circle', 'square' or 'line'");
}

static void read_sprite(Settings settings, ParticleLook *look) {
    lua_State *L = settings.L;
    const ParticleState *keys = settings.state;
    Peek sprite = setting(settings, keys->sprite);
    if (value_is_nil(sprite)) return;
    Handle handle;
    if (value_resource(L, sprite, HANDLE_TEXTURE, &handle)) {
        look->texture = texture_get(render_of(L), handle);
    } else if (value_resource(L, sprite, HANDLE_SHEET, &handle)) {
        look->sheet = sheet_get(render_of(L), handle);
        if (look->sheet) look->texture = texture_get(render_of(L), look->sheet->texture);
    }
    if (!look->texture) raise_setting(settings, keys->sprite, "a loaded image or spritesheet");

    look->first_frame = 1;
    look->last_frame = look->sheet ? look->sheet->frame_count : 1;
    if (value_is_nil(setting(settings, keys->frames))) return;
    ParticleRange frames = range_setting(settings, keys->frames, NOT_NEGATIVE, 1);
    if (frames.from < 1 || frames.to < frames.from || frames.to > (float)look->last_frame) {
        raise_error(L, "the setting 'frames' must be a frame or a rising range within 1 to %d",
                    look->last_frame);
    }
    look->first_frame = (int)frames.from;
    look->last_frame = (int)frames.to;
}

static ParticleLook read_look(Settings settings) {
    ParticleLook look = {.shape = read_shape(settings)};
    look.trail = number_setting(settings, settings.state->trail, NOT_NEGATIVE, 0.03f);
    look.aligned = value_is_truthy(setting(settings, settings.state->aligned));
    read_sprite(settings, &look);
    read_colors(settings, &look);
    read_sizes(settings, &look);
    return look;
}

static Pool *systems_of(lua_State *L) {
    return &modules_of(L)->world->particles;
}

static Handle check_system_handle(lua_State *L, int index) {
    Handle handle;
    Peek system = peek_argument(L, index);
    if (!value_is_table(system) || !value_resource(L, system, HANDLE_PARTICLES, &handle)) {
        raise_expected(L, index, "a particle system from particles_new");
    }
    return handle;
}

static Particles *check_particles(lua_State *L, int index) {
    Particles *particles = pool_get(systems_of(L), check_system_handle(L, index));
    if (!particles) raise_stale(L, index, HANDLE_PARTICLES);
    return particles;
}

// Of the system that is the first argument.
static int store_count(lua_State *L, size_t count) {
    lua_pushliteral(L, "count");
    lua_pushinteger(L, (lua_Integer)count);
    lua_rawset(L, 1);
    return 0;
}

// Replaces the first argument with a copy of it, and warns of keys that mean nothing.
static void copy_settings(lua_State *L) {
    static const char *const known[] = {SETTINGS(AS_TEXT) "handle", "count"};
    lua_settop(L, 1);
    lua_newtable(L);
    for (lua_pushnil(L); !lua_isnil(L, 1) && lua_next(L, 1);) {
        const char *name = lua_type(L, 3) == LUA_TSTRING ? lua_tostring(L, 3) : NULL;
        if (!name) raise_argument(L, 1, "must have only named settings, such as {life = 1}");
        size_t place = 0;
        while (place < COUNT_OF(known) && !text_equal(name, known[place])) place++;
        if (place == COUNT_OF(known)) warn_unknown(L, "particle setting", name, known, place);
        lua_pushvalue(L, 3);
        lua_insert(L, 4);
        lua_rawset(L, 2);
    }
    lua_copy(L, 2, 1);
    lua_settop(L, 1);
}

static int l_particles_new(lua_State *L) {
    if (!is_absent(L, 1)) check_table(L, 1);
    copy_settings(L);
    Settings settings = settings_at(L, 1);
    read_emission(settings); // A bad setting is best reported at the line that has it.
    read_forces(settings);
    read_look(settings);
    lua_Integer seed = ++settings.state->made;
    Peek given = setting(settings, settings.state->seed);
    if (!value_is_nil(given) && !value_integer(given, &seed)) {
        raise_setting(settings, settings.state->seed, "an integer");
    }

    push_handle(L, HANDLE_PARTICLES, pool_add(systems_of(L), particles_create(seed)));
    lua_setfield(L, 1, "handle");
    store_count(L, 0);
    return 1;
}

static int l_particles_emit(lua_State *L) {
    Vec2 position = check_vec2(L, 2);
    double count = opt_finite(L, 4, 1);
    if (count < 0) raise_expected(L, 4, "0 or more");
    Color tint = opt_color(L, 6, COLOR_WHITE);
    Particles *particles = check_particles(L, 1);
    Emission emission = read_emission(settings_at(L, 1));
    emission.position = position;
    emission.angle = opt_float(L, 5, emission.angle);
    emission.tint = tint;

    Error error;
    if (!particles_emit(particles, &emission, count, &error)) raise_error(L, "%s", error.message);
    return store_count(L, particles->live.count);
}

static int l_particles_update(lua_State *L) {
    Particles *particles = check_particles(L, 1);
    float dt = check_non_negative(L, 2);
    Forces forces = read_forces(settings_at(L, 1));
    particles_update(particles, dt, forces.gravity, forces.drag);
    return store_count(L, particles->live.count);
}

static int l_particles_get(lua_State *L) {
    const Particles *particles = check_particles(L, 1);
    lua_Integer index = check_integer(L, 2);
    if (index < 1 || index > (lua_Integer)particles->live.count) return 0;
    const Particle *particle = &particles->live.items[index - 1];
    push_vec2(L, particle->position);
    push_vec2(L, particle->velocity);
    lua_pushnumber(L, particle->age);
    return 5;
}

static int l_particles_clear(lua_State *L) {
    particles_clear(check_particles(L, 1));
    return store_count(L, 0);
}

static int l_particles_destroy(lua_State *L) {
    Particles *particles = pool_remove(systems_of(L), check_system_handle(L, 1));
    if (particles) particles_destroy(particles);
    return store_count(L, 0);
}

static int l_layer_particles(lua_State *L) {
    Layer *layer = check_layer(L, 1);
    const Particles *particles = check_particles(L, 2);
    ParticleLook look = read_look(settings_at(L, 2));
    particles_draw(particles, &look, layer);
    return 0;
}

static void release_state(void *block) {
    ParticleState *state = block;
    array_free(&state->color_stops);
    array_free(&state->size_stops);
}

void open_particles(lua_State *L) {
    ParticleState *state = topic_create(L, TOPIC_PARTICLES, sizeof *state, release_state);
    SETTINGS(INTERN)
    static const luaL_Reg functions[] = {
        BINDING(particles_new),    BINDING(particles_emit),
        BINDING(particles_update), BINDING(particles_get),
        BINDING(particles_clear),  BINDING(particles_destroy),
        BINDING(layer_particles),  {0},
    };
    define_natives(L, "particles", "", functions);
}
