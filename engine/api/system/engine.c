// Starting and stopping the engine, its window, and the loop's counters.
#include "api/draw/image_files.h"
#include "api/system/system.h"
#include "audio/audio.h"
#include "platform/window.h"
#include "render/render.h"

#if defined(__EMSCRIPTEN__)
#define PLATFORM "web"
#elif defined(_WIN32)
#define PLATFORM "windows"
#else
#define PLATFORM "linux"
#endif

enum { MAX_GAME_SIDE = 8192, MAX_WINDOW_SCALE = 64, MAX_TIME_SCALE = 1000000 };

static int push_integer(lua_State *L, int64_t value) {
    lua_pushinteger(L, value);
    return 1;
}

static int push_number(lua_State *L, double value) {
    lua_pushnumber(L, value);
    return 1;
}

static int push_boolean(lua_State *L, bool value) {
    lua_pushboolean(L, value);
    return 1;
}

static void check_not_started(lua_State *L) {
    if (wishes_of(L)->started) raise_error(L, "it is too late; the engine has already started");
}

static WindowSettings settings_of(lua_State *L) {
    return window_settings(modules_of(L)->window);
}

static int configure(lua_State *L, WindowSettings settings) {
    if (!outside_is_repeat(L)) window_configure(modules_of(L)->window, settings);
    return 0;
}

static int l_engine_init(lua_State *L) {
    check_not_started(L);
    const Modules *modules = modules_of(L);
    bool painted = launch_of(L)->display != DISPLAY_NONE;
    WindowSettings settings = settings_of(L);
    settings.vsync &= launch_of(L)->mode != MODE_RENDER;
    configure(L, settings);
    Error error;
    if ((painted &&
         !window_open(modules->window, launch_of(L)->display == DISPLAY_OFFSCREEN, &error)) ||
        !render_start(modules->render, settings.game, painted ? window_gl_function : NULL,
                      &error)) {
        raise_error(L, "%s", error.message);
    }
    if (window_is_visible(modules->window) && launch_of(L)->mode != MODE_RENDER) {
        render_prepare(modules->render);
    }
    if (window_is_visible(modules->window)) audio_open_device(modules->audio);
    Vec2 middle = vec2((float)settings.game.width / 2, (float)settings.game.height / 2);
    float to_edge = MAX(middle.x, middle.y);
    audio_set_ear(modules->audio, (Ear){middle, .full = to_edge, .range = 3 * to_edge});
    wishes_of(L)->started = true;
    return 0;
}

static int l_engine_quit(lua_State *L) {
    if (outside_integer(L, GATE_QUITS_IGNORED, launch_of(L)->quits_ignored)) return 0;
    wishes_of(L)->status = (int)opt_integer(L, 1, 0);
    wishes_of(L)->quit = true;
    return 0;
}

static int l_engine_set_game_size(lua_State *L) {
    WindowSettings settings = settings_of(L);
    settings.game.width = check_int_between(L, 1, 1, MAX_GAME_SIDE);
    settings.game.height = check_int_between(L, 2, 1, MAX_GAME_SIDE);
    check_not_started(L);
    return configure(L, settings);
}

static int l_engine_set_scale(lua_State *L) {
    WindowSettings settings = settings_of(L);
    settings.scale = check_number(L, 1);
    if (check_positive(L, 1) > MAX_WINDOW_SCALE) raise_expected(L, 1, "at most 64");
    check_not_started(L);
    return configure(L, settings);
}

static int l_engine_set_resizable(lua_State *L) {
    check_not_started(L);
    WindowSettings settings = settings_of(L);
    settings.resizable = check_flag(L, 1);
    return configure(L, settings);
}

static int l_engine_set_fullscreen(lua_State *L) {
    WindowSettings settings = settings_of(L);
    settings.fullscreen = check_flag(L, 1);
    return configure(L, settings);
}

static int l_engine_set_vsync(lua_State *L) {
    WindowSettings settings = settings_of(L);
    settings.vsync = check_flag(L, 1) && launch_of(L)->mode != MODE_RENDER;
    return configure(L, settings);
}

static int l_engine_set_integer_scale(lua_State *L) {
    WindowSettings settings = settings_of(L);
    settings.integer_scale = check_flag(L, 1);
    return configure(L, settings);
}

// False leaves the mode alone: a game cannot open a window that its user asked not to have.
static int l_engine_set_headless(lua_State *L) {
    check_not_started(L);
    if (!check_flag(L, 1)) return 0;
    launch_of(L)->mode = MODE_HEADLESS;
    launch_of(L)->display = DISPLAY_NONE;
    launch_of(L)->illustrated = false;
    return 0;
}

static int l_engine_set_quit_on_escape(lua_State *L) {
    wishes_of(L)->quit_on_escape = check_flag(L, 1);
    return 0;
}

static int l_engine_set_render_uncapped(lua_State *L) {
    wishes_of(L)->render_uncapped = check_flag(L, 1);
    return 0;
}

static int l_engine_set_title(lua_State *L) {
    const char *title = check_string(L, 1);
    if (!outside_is_repeat(L)) window_set_title(modules_of(L)->window, title);
    return 0;
}

static int l_engine_set_icon(lua_State *L) {
    Image icon = read_image_file(L, "load", check_path(L, 1), FIRST_FRAME);
    if (!outside_is_repeat(L)) window_set_icon(modules_of(L)->window, &icon);
    image_free(&icon);
    return 0;
}

static int l_engine_set_time_scale(lua_State *L) {
    if (check_non_negative(L, 1) > MAX_TIME_SCALE) raise_expected(L, 1, "at most 1000000");
    wishes_of(L)->time_scale = check_number(L, 1);
    return 0;
}

static int l_timing_resync(lua_State *L) {
    wishes_of(L)->resync = true;
    return 0;
}

typedef struct {
    int width, height;
    double scale;
    bool fullscreen;
} WindowFacts;

// One value for the gate, so that it is stored only when the window changes.
static WindowFacts gated_window(lua_State *L) {
    Viewport viewport = window_viewport(modules_of(L)->window);
    Bytes *live = &((SystemState *)topic_state(L, TOPIC_SYSTEM))->scratch;
    live->count = 0;
    bytes_put_fixed(live, (uint64_t)viewport.window.width, 2);
    bytes_put_fixed(live, (uint64_t)viewport.window.height, 2);
    bytes_put_double(live, viewport.scale);
    bytes_put_fixed(live, window_is_fullscreen(modules_of(L)->window), 1);
    Reader reader = {outside_span(L, GATE_WINDOW, bytes_span(live)), false};
    WindowFacts facts;
    facts.width = (int)reader_fixed(&reader, 2);
    facts.height = (int)reader_fixed(&reader, 2);
    facts.scale = reader_double(&reader);
    facts.fullscreen = reader_fixed(&reader, 1);
    return facts;
}

static int l_engine_get_window_size(lua_State *L) {
    WindowFacts facts = gated_window(L);
    lua_pushinteger(L, facts.width);
    lua_pushinteger(L, facts.height);
    return 2;
}

static int l_engine_get_scale(lua_State *L) {
    return push_number(L, gated_window(L).scale);
}

static int l_engine_is_fullscreen(lua_State *L) {
    return push_boolean(L, gated_window(L).fullscreen);
}

static int l_engine_get_platform(lua_State *L) {
    push_span(L, outside_span(L, GATE_PLATFORM, (Span){PLATFORM, strlen(PLATFORM)}));
    return 1;
}

// In tenths, which change less often than the exact rate and so keep replays small.
static int l_engine_get_fps(lua_State *L) {
    int64_t tenths = (int64_t)(progress_of(L)->frame_rate * 10 + 0.5);
    return push_number(L, (double)outside_integer(L, GATE_FRAME_RATE, tenths) / 10);
}

static int l_engine_get_draw_calls(lua_State *L) {
    const Modules *modules = modules_of(L);
    int live = render_draw_calls(modules->render);
    return push_integer(L, outside_integer(L, GATE_DRAW_CALLS, live));
}

static int l_engine_get_args(lua_State *L) {
    lua_newtable(L);
    array_each (flag, &launch_of(L)->flags) {
        const char *name = *flag + strlen("--"), *equals = strchr(name, '=');
        lua_pushlstring(L, name, strcspn(name, "="));
        lua_pushstring(L, equals ? equals + 1 : "true");
        lua_rawset(L, -3);
    }
    return 1;
}

static int l_engine_get_width(lua_State *L) {
    return push_integer(L, settings_of(L).game.width);
}

static int l_engine_get_height(lua_State *L) {
    return push_integer(L, settings_of(L).game.height);
}

static int l_engine_get_headless(lua_State *L) {
    return push_boolean(L, launch_of(L)->mode == MODE_HEADLESS);
}

static int l_engine_get_render_mode(lua_State *L) {
    return push_boolean(L, launch_of(L)->mode == MODE_RENDER);
}

static int l_engine_get_step(lua_State *L) {
    return push_integer(L, progress_of(L)->step);
}

static int l_engine_get_frame(lua_State *L) {
    return push_integer(L, progress_of(L)->frame);
}

static int l_engine_get_time(lua_State *L) {
    return push_number(L, progress_of(L)->time);
}

static int l_engine_get_dt(lua_State *L) {
    return push_number(L, wishes_of(L)->time_scale * STEP_SECONDS);
}

static int l_engine_get_unscaled_dt(lua_State *L) {
    return push_number(L, STEP_SECONDS);
}

static int l_engine_get_time_scale(lua_State *L) {
    return push_number(L, wishes_of(L)->time_scale);
}

void open_engine(lua_State *L) {
    static const luaL_Reg functions[] = {
        BINDING(engine_init),
        BINDING(engine_quit),
        BINDING(engine_set_game_size),
        BINDING(engine_set_scale),
        BINDING(engine_set_resizable),
        BINDING(engine_set_fullscreen),
        BINDING(engine_set_vsync),
        BINDING(engine_set_integer_scale),
        BINDING(engine_set_headless),
        BINDING(engine_set_quit_on_escape),
        BINDING(engine_set_render_uncapped),
        BINDING(engine_set_title),
        BINDING(engine_set_icon),
        BINDING(engine_set_time_scale),
        BINDING(timing_resync),
        BINDING(engine_get_window_size),
        BINDING(engine_get_scale),
        BINDING(engine_is_fullscreen),
        BINDING(engine_get_platform),
        BINDING(engine_get_fps),
        BINDING(engine_get_draw_calls),
        BINDING(engine_get_args),
        BINDING(engine_get_width),
        BINDING(engine_get_height),
        BINDING(engine_get_headless),
        BINDING(engine_get_render_mode),
        BINDING(engine_get_step),
        BINDING(engine_get_frame),
        BINDING(engine_get_time),
        BINDING(engine_get_dt),
        BINDING(engine_get_unscaled_dt),
        BINDING(engine_get_time_scale),
        {0},
    };
    define_globals(L, functions);
}
