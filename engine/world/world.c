#include "world/world.h"

#include "world/tilemap.h"

World *world_create(void) {
    return NEW(World);
}

void world_destroy(World *world) {
    pool_each (TileMap, map, &world->maps) tilemap_free(map);
    pool_free(&world->maps);
    free(world);
}
