#include "physics/physics.h"

#include "base/memory.h"

struct Physics {
    size_t body_count;
};

Physics *physics_create(void) {
    return NEW(Physics);
}

void physics_destroy(Physics *physics) {
    free(physics);
}

void physics_step(Physics *physics, double seconds) {
    (void)physics, (void)seconds;
}

uint64_t physics_hash(const Physics *physics) {
    return physics->body_count;
}

size_t physics_body_count(const Physics *physics) {
    return physics->body_count;
}
