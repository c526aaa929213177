#include "platform/window.h"

#include "base/text.h"
#include "platform/page.h"

#include <SDL.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

// D-Bus leaks when it finds no server to talk to, and Mesa when it compiles some shaders.
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so\nleak:swrast_dri.so";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
#endif

struct Window {
    WindowSettings settings;
    char *title, *clipboard;
    Image icon;
    bool mouse_visible, mouse_grabbed;
    SDL_Window *sdl;
    SDL_GLContext context;
    bool on_screen;
    Size opened_size;
    Size given_size; // Zero for none.
    Cursors cursors;
    struct {
        Size sizes[MAX_PRETENDED_DISPLAYS];
        int count, current;
    } pretended;
};

Window *window_create(void) {
    Window *window = NEW(Window);
    window->clipboard = text_copy("");
    window_pretend_displays(window, &(Size){1920, 1080}, 1);
    window_reset(window);
    return window;
}

static void close_window(Window *window) {
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->sdl) SDL_DestroyWindow(window->sdl);
    window->context = window->sdl = NULL;
    SDL_Quit();
}

void window_destroy(Window *window) {
#ifdef __SANITIZE_ADDRESS__
    __lsan_do_leak_check(); // Once the graphics driver is unloaded, its own memory looks leaked.
#endif
    cursors_free(&window->cursors);
    close_window(window);
    image_free(&window->icon);
    free(window->title);
    free(window->clipboard);
    free(window);
}

void window_reset(Window *window) {
    window->settings = (WindowSettings){{480, 270}, .scale = 3, .resizable = true, .vsync = true};
    text_replace(&window->title, "Anchor");
    window_set_mouse_visible(window, true);
    window_set_mouse_grabbed(window, false);
    cursors_free(&window->cursors);
}

static Size scaled(Size game, double scale) {
    return (Size){(int)CLAMP(game.width * scale, 1, IMAGE_MAX_SIDE),
                  (int)CLAMP(game.height * scale, 1, IMAGE_MAX_SIDE)};
}

static bool has_screen(void) {
    return !text_equal(SDL_GetCurrentVideoDriver(), "offscreen");
}

// The given size, as the window system counts it.
static Size given_units(const Window *window) {
    return scaled(window->given_size, window->on_screen ? 1 / window_viewport(window).density : 1);
}

// A window that would not fit the screen takes the largest whole scale that does, if there is one.
static double scale_within(Size game, double scale, Size room) {
    return scale > scale_to_fit(game, room, false) ? scale_to_fit(game, room, true) : scale;
}

static double scale_on_screen(const Window *window, double scale) {
    enum { TITLE_BAR = 32 };
    SDL_Rect free_area;
    int display = window->sdl ? MAX(SDL_GetWindowDisplayIndex(window->sdl), 0) : 0;
    if (IN_BROWSER || !has_screen() || SDL_GetDisplayUsableBounds(display, &free_area) != 0) {
        return scale;
    }
    return scale_within(window->settings.game, scale, (Size){free_area.w, free_area.h - TITLE_BAR});
}

static Size initial_size(const Window *window) {
    if (window_is_sized(window)) return given_units(window);
    return scaled(window->settings.game, scale_on_screen(window, window->settings.scale));
}

static void show_icon(const Window *window) {
    const Image *icon = &window->icon;
    if (!window->on_screen || !icon->pixels) return;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, icon->width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->sdl, surface);
    SDL_FreeSurface(surface);
}

static void request_gl_version(void) {
#ifdef __EMSCRIPTEN__
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
#else
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
#endif
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

static bool create_sdl_window(Window *window, bool offscreen) {
#ifdef __linux__
    if (offscreen || !(getenv("DISPLAY") || getenv("WAYLAND_DISPLAY"))) {
        SDL_HintPriority priority = offscreen ? SDL_HINT_OVERRIDE : SDL_HINT_DEFAULT;
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", priority);
    }
#endif
    // Nobody polls an unseen window, so SDL must not turn Ctrl+C into an event there.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, offscreen ? "1" : "0");
    // Sizes then grow with the desktop's scaling on Windows, as they do elsewhere.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // Otherwise even a small window turns the desktop's effects off.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // An input method's unfinished text comes whole, and Windows shows the candidates for it.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (IN_BROWSER && !offscreen) page_listen();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    request_gl_version();
    Size size = offscreen ? (Size){1, 1} : initial_size(window);
    Uint32 flags = SDL_WINDOW_OPENGL | (offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->settings.resizable || IN_BROWSER) flags |= SDL_WINDOW_RESIZABLE;
    window->sdl = SDL_CreateWindow(window->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   size.width, size.height, flags);
    window->context = window->sdl ? SDL_GL_CreateContext(window->sdl) : NULL;
    window->opened_size = size;
    return window->context != NULL;
}

bool window_open(Window *window, bool offscreen, Error *error) {
    if (!window->sdl && !create_sdl_window(window, offscreen)) {
        fail(error, "cannot open a window with OpenGL 3.3: %s", SDL_GetError());
        close_window(window);
        return false;
    }
    window->on_screen = !offscreen;
    if (offscreen) return true;

    Size size = initial_size(window);
    if (size.width != window->opened_size.width || size.height != window->opened_size.height) {
        SDL_SetWindowSize(window->sdl, size.width, size.height);
        window->opened_size = size;
    }
    SDL_SetWindowTitle(window->sdl, window->title);
    if (!IN_BROWSER) SDL_SetWindowResizable(window->sdl, (SDL_bool)window->settings.resizable);
    window_configure(window, window->settings);
    window_set_mouse_visible(window, window->mouse_visible);
    window_set_mouse_grabbed(window, window->mouse_grabbed);
    show_icon(window);
    return true;
}

bool window_is_open(const Window *window) {
    return window->sdl != NULL;
}

bool window_is_on_screen(const Window *window) {
    return window->on_screen;
}

void window_set_size(Window *window, Size pixels) {
    window->given_size = pixels;
}

bool window_is_sized(const Window *window) {
    return window->given_size.width > 0;
}

bool window_is_visible(const Window *window) {
    return window->on_screen && has_screen();
}

WindowSettings window_settings(const Window *window) {
    WindowSettings settings = window->settings;
    // There the player can leave full screen without the engine.
    if (IN_BROWSER && window->on_screen) settings.fullscreen = page_wishes_fullscreen();
    return settings;
}

bool window_is_fullscreen(const Window *window) {
    if (IN_BROWSER && window->on_screen) return page_is_fullscreen();
    return window->settings.fullscreen;
}

void window_configure(Window *window, WindowSettings settings) {
    window->settings = settings;
    if (!window->on_screen) return;
    if (IN_BROWSER) { // It decides on vsync, and the page on the canvas's size.
        page_wish_fullscreen(settings.fullscreen);
        return;
    }
    SDL_SetWindowFullscreen(window->sdl, settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_GL_SetSwapInterval(settings.vsync);
}

void window_set_title(Window *window, const char *title) {
    text_replace(&window->title, title);
    if (window->on_screen) SDL_SetWindowTitle(window->sdl, title);
}

void window_set_icon(Window *window, const Image *icon) {
    image_free(&window->icon);
    window->icon = *icon;
    window->icon.pixels = memory_copy(icon->pixels, (size_t)icon->width * icon->height * 4);
    show_icon(window);
}

void window_set_mouse_visible(Window *window, bool visible) {
    window->mouse_visible = visible;
    if (window->on_screen) SDL_ShowCursor(visible);
}

void window_set_mouse_grabbed(Window *window, bool grabbed) {
    window->mouse_grabbed = grabbed;
    if (window->on_screen) SDL_SetRelativeMouseMode((SDL_bool)grabbed);
}

Cursors *window_cursors(Window *window) {
    return &window->cursors;
}

static void center_on(Window *window, int display) {
    int center = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)display);
    SDL_SetWindowPosition(window->sdl, center, center);
}

double window_set_scale(Window *window, double scale) {
    WindowSettings settings = window_settings(window);
    int display = window_display(window);
    settings.fullscreen = false;
    settings.scale = window_is_visible(window)
                         ? scale_on_screen(window, scale)
                         : scale_within(settings.game, scale, window_display_size(window, display));
    window_configure(window, settings);
    if (IN_BROWSER && window->on_screen) return window_viewport(window).scale;
    window->given_size = (Size){0};
    if (window->on_screen) {
        window->opened_size = scaled(settings.game, settings.scale);
        if (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_MAXIMIZED) SDL_RestoreWindow(window->sdl);
        SDL_SetWindowSize(window->sdl, window->opened_size.width, window->opened_size.height);
        center_on(window, window_is_visible(window) ? display : 0);
    }
    return settings.scale;
}

int window_display_count(const Window *window) {
    return window_is_visible(window) ? MAX(SDL_GetNumVideoDisplays(), 0) : window->pretended.count;
}

Size window_display_size(const Window *window, int display) {
    if (!window_is_visible(window)) return window->pretended.sizes[display];
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(display, &bounds);
    return (Size){bounds.w, bounds.h};
}

const char *window_display_name(const Window *window, int display) {
    const char *name = window_is_visible(window) ? SDL_GetDisplayName(display) : NULL;
    return name ? name : "";
}

int window_display(const Window *window) {
    if (!window_is_visible(window)) return window->pretended.current;
    return MAX(SDL_GetWindowDisplayIndex(window->sdl), 0);
}

bool window_move_to_display(Window *window, int display) {
    if (display < 0 || display >= window_display_count(window)) return false;
    if (!window_is_visible(window)) window->pretended.current = display;
    if (IN_BROWSER || display == window_display(window)) return true;
    if (text_equal(SDL_GetCurrentVideoDriver(), "wayland") && !window->settings.fullscreen) {
        return false; // It lets no program place its window.
    }
    SDL_SetWindowFullscreen(window->sdl, 0);
    center_on(window, display);
    window_configure(window, window->settings);
    return true;
}

void window_pretend_displays(Window *window, const Size *sizes, int count) {
    memcpy(window->pretended.sizes, sizes, (size_t)count * sizeof *sizes);
    window->pretended.count = count;
    window->pretended.current = MIN(window->pretended.current, count - 1);
}

Viewport window_viewport(const Window *window) {
    Size units = scaled(window->settings.game, window->settings.scale), pixels = units;
    if (window_is_sized(window)) units = pixels = window->given_size;
    if (window->on_screen) {
        SDL_GetWindowSize(window->sdl, &units.width, &units.height);
        SDL_GL_GetDrawableSize(window->sdl, &pixels.width, &pixels.height);
    }
    return viewport_fit(window->settings.game, units, pixels, window->settings.integer_scale);
}

int window_refresh_rate(const Window *window) {
    if (IN_BROWSER) return 1000; // It does not say, but asks for no more frames than it can show.
    SDL_DisplayMode mode;
    int display = window->on_screen ? SDL_GetWindowDisplayIndex(window->sdl) : -1;
    return display >= 0 && SDL_GetCurrentDisplayMode(display, &mode) == 0 ? mode.refresh_rate : 0;
}

void window_swap(Window *window) {
    if (!window->on_screen) return;
    SDL_GL_SwapWindow(window->sdl);
    Viewport viewport = window_viewport(window);
    // Windows and X11 count a cursor in real pixels, and the others as they do the window.
    bool is_in_units = IN_BROWSER || text_equal(SDL_GetCurrentVideoDriver(), "wayland");
    cursors_show(&window->cursors, viewport.scale / (is_in_units ? viewport.density : 1));
}

void *window_gl_function(const char *name) {
    return SDL_GL_GetProcAddress(name);
}

char *window_clipboard(const Window *window) {
    if (!window->on_screen) return text_copy(window->clipboard);
    if (IN_BROWSER) return page_clipboard();
    char *borrowed = SDL_GetClipboardText();
    char *text = text_copy(borrowed ? borrowed : "");
    SDL_free(borrowed);
    return text;
}

bool window_set_clipboard(Window *window, const char *text) {
    if (window->on_screen) return IN_BROWSER ? page_copy(text) : SDL_SetClipboardText(text) == 0;
    text_replace(&window->clipboard, text);
    return true;
}
