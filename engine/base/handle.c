#include "base/handle.h"

Handle pool_add(Pool *pool, void *object) {
    if (!pool->free_slots.count) {
        array_push(&pool->free_slots, (uint32_t)pool->slots.count);
        array_push(&pool->slots, (PoolSlot){0});
    }
    uint32_t index = array_pop(&pool->free_slots);
    PoolSlot *slot = &pool->slots.items[index];
    slot->object = object;
    if (++slot->generation == 0) slot->generation = 1;
    return (Handle){index, slot->generation};
}

void *pool_remove(Pool *pool, Handle handle) {
    void *object = pool_get(pool, handle);
    if (!object) return NULL;
    pool->slots.items[handle.slot].object = NULL;
    array_push(&pool->free_slots, handle.slot);
    return object;
}

void pool_free(Pool *pool) {
    array_free(&pool->slots);
    array_free(&pool->free_slots);
}
