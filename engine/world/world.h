// Owns the particle systems and tile maps of a game.
#pragma once

typedef struct World World;

World *world_create(void);
void world_destroy(World *world);
