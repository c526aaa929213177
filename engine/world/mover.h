// Moves an upright box through the physics world by casts alone, the way that characters move:
// it slides, climbs and rides, and nothing pushes back. Units are pixels, seconds and radians.
#pragma once
#include "physics/physics.h"

#define MOVER_MIN_SIDE 1.0f
#define MOVER_MAX_SLOPE 1.5f

// What a mover stands on, and where that was, so that the next update can follow it.
typedef struct {
    BodyId body;
    int tag;
    Vec2 point, normal;
    Vec2 body_position;
    float body_angle;
} Footing;

typedef struct {
    double x, y; // The centre. Doubles keep slow motion smooth far from the origin.
    Vec2 velocity, size;
    float max_slope, step_height;
    bool top_down; // There is no ground, and all that is solid is a wall.
    QueryFilter solid, one_way;

    // What the latest update found.
    bool grounded, ceiling, squeezed;
    int wall;        // -1 if one is on the left, 1 on the right, or 0.
    Footing footing; // While grounded. Its body may have been destroyed since.
} Mover;

// Follows the ground, gets out of whatever has moved in, and travels by its velocity, of which it
// loses the part that is blocked.
void mover_update(Mover *mover, Physics *physics, float seconds);

// Sinks into the one-way ground that it stands on. Returns false if anything solid holds it up.
bool mover_drop(Mover *mover, Physics *physics);
