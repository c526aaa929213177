#include "platform/viewport.h"

Viewport viewport_fit(Size game, Size units, Size pixels, bool integer_scale) {
    double fit = MIN((double)pixels.width / game.width, (double)pixels.height / game.height);
    double scale = MAX(1, integer_scale ? floor(fit) : fit);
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
