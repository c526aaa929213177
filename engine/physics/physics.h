// The rigid-body world. This header is all that the engine knows of Box2D.
#pragma once
#include "base/error.h"

typedef struct Physics Physics;

Physics *physics_create(void);
void physics_destroy(Physics *physics);

// Advances the world, if the game has made one, and replaces the event lists.
void physics_step(Physics *physics, double seconds);

// Of the position and motion of every body; the same on every platform.
uint64_t physics_hash(const Physics *physics);

size_t physics_body_count(const Physics *physics);
