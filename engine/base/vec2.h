// Points and directions in 32-bit floats, as drawing and physics use them. y points down.
#pragma once
#include "base/common.h"

typedef struct {
    float x, y;
} Vec2;

static inline Vec2 vec2(float x, float y) {
    Vec2 v = {x, y};
    return v;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return vec2(v.x * factor, v.y * factor);
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_length(Vec2 v) {
    return sqrtf(vec2_dot(v, v));
}
