// Convex shapes as plain values, for making bodies and for asking about the world.
#pragma once
#include "base/vec2.h"

enum { CONVEX_MAX_POINTS = 8 };

// All that lies within `radius` of the hull of the points. One point makes a circle, two make a
// capsule, and more make a polygon, which runs clockwise on screen and has no radius.
typedef struct {
    Vec2 points[CONVEX_MAX_POINTS];
    int count;
    float radius;
} Convex;

Convex convex_circle(Vec2 center, float radius);

// The ends are the centres of the caps. If they are equal, it is a circle.
Convex convex_capsule(Vec2 start, Vec2 end, float radius);

Convex convex_box(Vec2 center, float width, float height, float angle);

// Takes 1 to CONVEX_MAX_POINTS points in any order. If they enclose no area, the hull has fewer
// than three.
Convex convex_hull(const Vec2 *points, int count);

// How deep the point lies inside a polygon; negative outside.
float convex_depth(const Convex *polygon, Vec2 point);
