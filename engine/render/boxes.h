// The shapes that games draw by the thousand, which are inlined into their bindings. What shapes.h
// says holds for these too.
#pragma once
#include "render/layer.h"

// How far beyond its box and outline a shape's quad may reach.
#define QUAD_MARGIN 2

static ALWAYS_INLINE Instance *add_shape(Layer *layer, Kind kind, Transform placed, Vec2 size,
                                         Color color, unsigned uses) {
    Instance *instance = queue_instance(&layer->canvas->queue, layer->blend, (Source){0}, uses);
    if (!instance) return NULL;
    *instance = (Instance){.transform = placed, .size = size, .kind = kind, .color = color};
    return instance;
}

// Zero for a negative number, and NaN for NaN.
static inline float not_negative(float value) {
    return value < 0 ? 0 : value;
}

static ALWAYS_INLINE Instance *add_box(Layer *layer, Kind kind, Transform placed, Vec2 size,
                                       float radius, Color color, float line_width) {
    line_width = not_negative(line_width);
    if (!layer_admits(layer, &placed, size, QUAD_MARGIN + line_width)) return NULL;
    Instance *instance = add_shape(layer, kind, placed, size, color, USES_BOXES);
    if (!instance) return NULL;
    instance->box.line_width = line_width;
    instance->box.radius = radius;
    return instance;
}

static ALWAYS_INLINE Instance *add_rect(Layer *layer, Kind kind, Rect rect, float radius,
                                        Color color, float line_width) {
    Vec2 corner = vec2(rect.x + MIN(rect.width, 0), rect.y + MIN(rect.height, 0));
    Vec2 size = vec2(fabsf(rect.width), fabsf(rect.height));
    return add_box(layer, kind, transform_moved(&layer->transform, corner), size, radius, color,
                   line_width);
}

// A negative width or height reaches left or up.
static ALWAYS_INLINE void draw_rectangle(Layer *layer, Rect rect, Color color, float line_width) {
    add_rect(layer, KIND_RECTANGLE, rect, 0, color, line_width);
}

static ALWAYS_INLINE void draw_rounded_rectangle(Layer *layer, Rect rect, float radius, Color color,
                                                 float line_width) {
    float largest = MIN(fabsf(rect.width), fabsf(rect.height)) / 2;
    if (isnan(radius)) return;
    add_rect(layer, KIND_ROUNDED, rect, CLAMP(radius, 0, largest), color, line_width);
}

static ALWAYS_INLINE void draw_circle(Layer *layer, Vec2 center, float radius, Color color,
                                      float line_width) {
    radius = fabsf(radius);
    Transform placed = transform_moved(&layer->transform, vec2_sub(center, vec2(radius, radius)));
    add_box(layer, KIND_CIRCLE, placed, vec2(2 * radius, 2 * radius), radius, color, line_width);
}
