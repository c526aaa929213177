#include "world/steering.h"

static Vec2d steer(const Agent *agent, Vec2d way) {
    Vec2d force = vec2d_sub(vec2d_scale(vec2d_unit(way), agent->max_speed), agent->velocity);
    return steering_limit(force, agent->max_force);
}

Vec2d steering_seek(const Agent *agent, Vec2d goal) {
    return steer(agent, vec2d_sub(goal, agent->position));
}

Vec2d steering_flee(const Agent *agent, Vec2d threat) {
    return steer(agent, vec2d_sub(agent->position, threat));
}

Vec2d steering_head(const Agent *agent, double angle) {
    return steer(agent, vec2d_direction(angle));
}

Vec2d steering_arrive(const Agent *agent, Vec2d goal, double radius) {
    Agent slowed = *agent;
    double distance = vec2d_length(vec2d_sub(goal, agent->position));
    if (distance < radius) slowed.max_speed *= distance / radius;
    return steering_seek(&slowed, goal);
}

Vec2d steering_predict(const Agent *agent, Vec2d position, Vec2d velocity) {
    double closing_speed = agent->max_speed + vec2d_length(velocity) + 0.001; // Never 0.
    double time = vec2d_length(vec2d_sub(position, agent->position)) / closing_speed;
    return vec2d_add(position, vec2d_scale(velocity, time));
}

Vec2d steering_wander(const Agent *agent, Wander *wander, Random *random) {
    wander->angle += random_between(random, -wander->jitter, wander->jitter);
    Vec2d heading = vec2d_unit(agent->velocity), side = vec2d_direction(wander->angle);
    if (heading.x != 0 || heading.y != 0) side = vec2d_turn(side, heading);
    return steer(agent,
                 vec2d_add(vec2d_scale(heading, wander->ahead), vec2d_scale(side, wander->radius)));
}

bool steering_has_reached(const Agent *agent, Vec2d point, double reach) {
    return vec2d_length(vec2d_sub(point, agent->position)) < reach;
}

static Vec2d mean(Vec2d sum, size_t count) {
    return vec2d(sum.x / (double)count, sum.y / (double)count);
}

Vec2d steering_way_apart(const Agent *agent, const NeighborList *neighbors) {
    Vec2d sum = {0, 0};
    array_each (neighbor, neighbors) {
        sum = vec2d_add(sum, vec2d_unit(vec2d_sub(agent->position, neighbor->position)));
    }
    return sum;
}

bool steering_separate(const Agent *agent, Vec2d way_apart, Vec2d *force) {
    if (way_apart.x == 0 && way_apart.y == 0) return false;
    *force = steer(agent, way_apart);
    return true;
}

bool steering_cohere(const Agent *agent, Vec2d position_sum, size_t count, Vec2d *force) {
    if (count == 0) return false;
    *force = steering_seek(agent, mean(position_sum, count));
    return true;
}

bool steering_align(const Agent *agent, Vec2d velocity_sum, size_t count, Vec2d *force) {
    if (velocity_sum.x == 0 && velocity_sum.y == 0) return false;
    *force = steer(agent, mean(velocity_sum, count));
    return true;
}

bool flow_field_cell(const FlowField *field, Vec2d point, double *number) {
    double column = floor((point.x - field->origin.x) / field->cell_size.x);
    double row = floor((point.y - field->origin.y) / field->cell_size.y);
    *number = row * field->columns + column;
    return !(column < 0 || column >= field->columns || row < 0 || row >= field->rows);
}
