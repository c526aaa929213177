#include "world/world.h"

#include "base/handle.h"

struct World {
    Pool maps;
};

World *world_create(void) {
    return NEW(World);
}

void world_destroy(World *world) {
    pool_free(&world->maps);
    free(world);
}
