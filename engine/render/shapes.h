// Queues shapes on a layer, under its transform and blend mode. An outline straddles the edge, and
// a `line_width` of 0 fills the shape. A shape with a NaN in it is not drawn.
#pragma once
#include "render/boxes.h"

enum { POLYGON_MAX_VERTICES = 50000 };

void draw_gradient(Layer *layer, Rect rect, Color from, Color to, bool vertical);

// A line is a filled capsule whose radius is half its width.
void draw_capsule(Layer *layer, Vec2 from, Vec2 to, float radius, Color color, float line_width);

void draw_triangle(Layer *layer, const Vec2 vertices[3], Color color, float line_width);

// Closed, and filled by the even-odd rule. It takes from 3 to POLYGON_MAX_VERTICES vertices.
void draw_polygon(Layer *layer, const Vec2 *vertices, size_t count, Color color, float line_width);

// A filled rectangle from (0, 0) to `size` with a transform of its own, which is applied before the
// layer's. It saves a push and a pop.
void draw_placed_rectangle(Layer *layer, const Transform *local, Vec2 size, Color color);
