#include "platform/viewport.h"

double scale_to_fit(Size game, Size room, bool integer_scale) {
    // A minimised window may have no size at all.
    double fit = MIN(MAX(room.width, 1.0) / game.width, MAX(room.height, 1.0) / game.height);
    return integer_scale && fit > 1 ? floor(fit) : fit;
}

Viewport viewport_fit(Size game, Size units, Size pixels, bool integer_scale) {
    double scale = scale_to_fit(game, pixels, integer_scale);
    // The margin keeps rounding from shaving a pixel off the side that fits exactly.
    Size picture = {(int)(game.width * scale + 1e-6), (int)(game.height * scale + 1e-6)};
    return (Viewport){
        .window = pixels,
        .x = (pixels.width - picture.width) / 2,
        .y = (pixels.height - picture.height) / 2,
        .picture = picture,
        .scale = (float)scale,
        .density = units.width > 0 && pixels.width > 0 ? (float)pixels.width / units.width : 1,
    };
}

Vec2 viewport_to_game(Viewport viewport, Vec2 position) {
    return vec2((position.x * viewport.density - viewport.x) / viewport.scale,
                (position.y * viewport.density - viewport.y) / viewport.scale);
}

Vec2 viewport_from_game(Viewport viewport, Vec2 position) {
    return vec2((position.x * viewport.scale + viewport.x) / viewport.density,
                (position.y * viewport.scale + viewport.y) / viewport.density);
}
