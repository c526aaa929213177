// Where the game's picture lies in a window: scaled, centred, between black bars.
#pragma once
#include "base/vec2.h"

typedef struct {
    int width, height;
} Size;

// All in the window's real pixels, from its top left.
typedef struct {
    Size window;
    int x, y; // Negative when the window is smaller than the game, which is then cropped.
    Size picture;
    float scale;
    float density; // Real pixels per unit of the window system; 2 on many high-DPI screens.
} Viewport;

// `units` is the window's size as the window system counts it, and `pixels` its real size.
Viewport viewport_fit(Size game, Size units, Size pixels, bool integer_scale);

// From a position in the window system's units, such as the mouse's, to game pixels.
Vec2 viewport_to_game(Viewport viewport, Vec2 position);
