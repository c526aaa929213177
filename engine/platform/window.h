// The window and its OpenGL context. Every call works while it is closed too, on the settings
// alone, so that a run without a display needs no special cases.
#pragma once
#include "base/error.h"
#include "base/image.h"
#include "platform/cursors.h"
#include "platform/viewport.h"

typedef struct Window Window;

typedef struct {
    Size game;
    double scale; // Of the window as it opens, if the screen has room.
    bool resizable, fullscreen, vsync, integer_scale;
} WindowSettings;

Window *window_create(void);
void window_destroy(Window *window);

// Brings back the default settings for a game that starts again, and keeps the window open.
void window_reset(Window *window);

// Opens the window, or fits an open one to the settings. An offscreen window is never seen, needs
// no display and always reports the size that the settings give.
bool window_open(Window *window, bool offscreen, Error *error);
bool window_is_open(const Window *window);
bool window_is_on_screen(const Window *window);

// Gives it a size in real pixels, in place of the one that the settings give. It applies when the
// window is opened, or at once offscreen, and a reset keeps it.
void window_set_size(Window *window, Size pixels);
bool window_is_sized(const Window *window);

// Whether somebody could be looking at it. With no display, SDL opens a window that nobody sees.
bool window_is_visible(const Window *window);

WindowSettings window_settings(const Window *window);

// A browser grants the setting only after a key or a click, and some never do.
bool window_is_fullscreen(const Window *window);

// Full screen, vsync and integer scale apply at once; the rest when the window is opened.
void window_configure(Window *window, WindowSettings settings);

void window_set_title(Window *window, const char *title);
void window_set_icon(Window *window, const Image *icon);
void window_set_mouse_visible(Window *window, bool visible);
void window_set_mouse_grabbed(Window *window, bool grabbed);

// The one that is chosen there shows from the next swap.
Cursors *window_cursors(Window *window);

// Leaves full screen, and makes the window that many times the game's size, or the largest whole
// number of times that fits its display. Returns the scale that it has then. A page stays as it is.
double window_set_scale(Window *window, double scale);

// Displays count from 0. A window that nobody sees has one of 1920 by 1080, or those of a test.
enum { MAX_PRETENDED_DISPLAYS = 8 };
int window_display_count(const Window *window);
Size window_display_size(const Window *window, int display);
const char *window_display_name(const Window *window, int display);
int window_display(const Window *window);
bool window_move_to_display(Window *window, int display);
void window_pretend_displays(Window *window, const Size *sizes, int count);

Viewport window_viewport(const Window *window);

// Frames a second of the display that shows the window, or 0 if it is not known.
int window_refresh_rate(const Window *window);

void window_swap(Window *window);

// Finds an OpenGL function. The window must be open.
void *window_gl_function(const char *name);

// The caller frees the text, which may be empty. Unseen windows have a clipboard of their own.
char *window_clipboard(const Window *window);
bool window_set_clipboard(Window *window, const char *text);
