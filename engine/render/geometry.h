// The values that drawing is described with. Lengths are pixels, y points down, and positive angles
// turn clockwise.
#pragma once
#include "base/vec2.h"

// 0xRRGGBBAA, with straight alpha.
typedef uint32_t Color;
#define COLOR_WHITE 0xFFFFFFFFu

// Red, green, blue and alpha, from 0 to 1.
static inline void color_unpack(Color color, float channels[4]) {
    for (int i = 0; i < 4; i++) channels[i] = (float)(color >> (24 - 8 * i) & 255) * (1.0f / 255);
}

// With its alpha multiplied by a share, from 0 to 1.
static inline Color color_faded(Color color, float share) {
    return (color & ~0xFFu) | (Color)((float)(color & 255) * share + 0.5f);
}

typedef struct {
    float x, y, width, height;
} Rect;

// Takes the point (u, v) to origin + u * x_axis + v * y_axis.
typedef struct {
    Vec2 x_axis, y_axis, origin;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){{1, 0}, {0, 1}, {0, 0}})

// The cosine and the sine, as exact as floats are. Finding both at once, and without branches, is
// quicker than two library calls, and every turned draw needs them.
static inline Vec2 direction_of(float angle) {
    if (!(fabsf(angle) < 1e6f)) return vec2(cosf(angle), sinf(angle));
    static const Vec2 quadrants[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const double bias = 0x1.8p52; // Adding it rounds, and leaves the whole number in the last bits.
    union {
        double biased;
        uint64_t bits;
    } quarters = {angle * (2 / PI) + bias};
    double x = angle - (quarters.biased - bias) * (PI / 2), xx = x * x, x4 = xx * xx;
    float cosine = (float)(1 - xx / 2 + x4 * (1.0 / 24 - xx * (1.0 / 720) + x4 * (1.0 / 40320)));
    float sine = (float)(x * (1 - xx * (1.0 / 6) +
                              x4 * (1.0 / 120 - xx * (1.0 / 5040) + x4 * (1.0 / 362880))));
    Vec2 axis = quadrants[quarters.bits & 3];
    return vec2(axis.x * cosine - axis.y * sine, axis.x * sine + axis.y * cosine);
}

// Scales, then rotates, then moves.
static ALWAYS_INLINE Transform transform_of(Vec2 position, float angle, Vec2 scale) {
    Vec2 along = angle == 0 ? vec2(1, 0) : direction_of(angle);
    return (Transform){vec2_scale(along, scale.x), vec2_scale(vec2(-along.y, along.x), scale.y),
                       position};
}

static inline Vec2 transform_direction(const Transform *transform, Vec2 v) {
    return vec2_add(vec2_scale(transform->x_axis, v.x), vec2_scale(transform->y_axis, v.y));
}

static inline Vec2 transform_point(const Transform *transform, Vec2 point) {
    return vec2_add(transform_direction(transform, point), transform->origin);
}

// The same axes, with the origin moved to one of the transform's own points.
static inline Transform transform_moved(const Transform *transform, Vec2 point) {
    return (Transform){transform->x_axis, transform->y_axis, transform_point(transform, point)};
}

// How many times it enlarges, along the axis that it enlarges most.
static inline float transform_zoom(const Transform *transform) {
    return MAX(vec2_length(transform->x_axis), vec2_length(transform->y_axis));
}

// Whether it keeps the sides of a rectangle level and plumb.
static inline bool transform_is_upright(const Transform *t) {
    return (t->x_axis.y == 0 && t->y_axis.x == 0) || (t->x_axis.x == 0 && t->y_axis.y == 0);
}

// Applies `inner`, then `outer`.
static inline Transform transform_multiply(const Transform *outer, const Transform *inner) {
    return (Transform){transform_direction(outer, inner->x_axis),
                       transform_direction(outer, inner->y_axis),
                       transform_point(outer, inner->origin)};
}
