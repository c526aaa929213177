// Owns the particle systems and tile maps of a game.
#pragma once
#include "base/handle.h"

typedef struct World {
    Pool maps;      // Of TileMap.
    Pool particles; // Of Particles.
} World;

World *world_create(void);
void world_destroy(World *world);
