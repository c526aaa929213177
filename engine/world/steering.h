// Steering behaviours. Each gives the force that would turn an agent's velocity some way at its
// greatest speed, and applies nothing. The arithmetic is in doubles, as a game's own is.
#pragma once
#include "base/random.h"
#include "world/neighbors.h"

typedef struct {
    Vec2d position, velocity;
    double max_speed, max_force;
} Agent;

static inline Vec2d steering_limit(Vec2d force, double most) {
    double size = vec2d_length(force);
    return size > most && size > 0 ? vec2d_scale(force, most / size) : force;
}

Vec2d steering_seek(const Agent *agent, Vec2d goal);
Vec2d steering_flee(const Agent *agent, Vec2d threat);
Vec2d steering_head(const Agent *agent, double angle);

// Seeks, and slows down within the radius.
Vec2d steering_arrive(const Agent *agent, Vec2d goal, double radius);

// Where a target will be when the agent could have reached it.
Vec2d steering_predict(const Agent *agent, Vec2d position, Vec2d velocity);

// Heads for a point on a circle that lies ahead, at an angle from the agent's heading.
typedef struct {
    double ahead, radius;
    double angle, jitter; // Each call turns the angle by up to the jitter.
} Wander;

Vec2d steering_wander(const Agent *agent, Wander *wander, Random *random);

bool steering_has_reached(const Agent *agent, Vec2d point, double reach);

// The sum of the directions that lead away from each.
Vec2d steering_way_apart(const Agent *agent, const NeighborList *neighbors);

// Flocking, by sums over the neighbours. Each returns false if they give no way to go.
bool steering_separate(const Agent *agent, Vec2d way_apart, Vec2d *force);
bool steering_cohere(const Agent *agent, Vec2d position_sum, size_t count, Vec2d *force);
bool steering_align(const Agent *agent, Vec2d velocity_sum, size_t count, Vec2d *force);

// Cells with an angle each, numbered from 0, row by row.
typedef struct {
    Vec2d origin, cell_size;
    double columns, rows;
} FlowField;

// Returns false outside the field.
bool flow_field_cell(const FlowField *field, Vec2d point, double *number);
