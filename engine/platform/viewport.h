// Where the game's picture lies in a window: scaled, centred, between black bars.
#pragma once
#include "base/vec2.h"

typedef struct {
    int width, height;
} Size;

static inline bool size_equal(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

// All in the window's real pixels, from its top left.
typedef struct {
    Size window;
    int x, y;
    Size picture;
    float scale;
    float density; // Real pixels per unit of the window system; 2 on many high-DPI screens.
} Viewport;

// The largest scale at which the game fits. One below 1 is never rounded.
double scale_to_fit(Size game, Size room, bool integer_scale);

// `units` is the window's size as the window system counts it, and `pixels` its real size.
Viewport viewport_fit(Size game, Size units, Size pixels, bool integer_scale);

// From a position in the window system's units, such as the mouse's, to game pixels, and back.
Vec2 viewport_to_game(Viewport viewport, Vec2 position);
Vec2 viewport_from_game(Viewport viewport, Vec2 position);
