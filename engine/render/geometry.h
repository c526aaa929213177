// The values that drawing is described with. Lengths are pixels, y points down, and positive angles
// turn clockwise.
#pragma once
#include "base/vec2.h"

// 0xRRGGBBAA, with straight alpha.
typedef uint32_t Color;
#define COLOR_WHITE 0xFFFFFFFFu

typedef struct {
    float x, y, width, height;
} Rect;

// Takes the point (u, v) to origin + u * x_axis + v * y_axis.
typedef struct {
    Vec2 x_axis, y_axis, origin;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){{1, 0}, {0, 1}, {0, 0}})

// Scales, then rotates, then moves.
static inline Transform transform_of(Vec2 position, float angle, Vec2 scale) {
    float cosine = angle == 0 ? 1 : cosf(angle), sine = angle == 0 ? 0 : sinf(angle);
    return (Transform){
        {cosine * scale.x, sine * scale.x}, {-sine * scale.y, cosine * scale.y}, position};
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

// Applies `inner`, then `outer`.
static inline Transform transform_multiply(const Transform *outer, const Transform *inner) {
    return (Transform){transform_direction(outer, inner->x_axis),
                       transform_direction(outer, inner->y_axis),
                       transform_point(outer, inner->origin)};
}
