// Generational handles: a stale one finds nothing, even after its slot has been used again.
#pragma once
#include "base/array.h"

// All zero means none.
typedef struct {
    uint32_t slot, generation;
} Handle;

typedef struct {
    void *object; // NULL while the slot is free.
    uint32_t generation;
} PoolSlot;

// Maps handles to objects that the caller owns. All zero is an empty pool.
typedef struct {
    ARRAY(PoolSlot) slots;
    ARRAY(uint32_t) free_slots;
} Pool;

Handle pool_add(Pool *pool, void *object);

// Returns the object, for the caller to release, or NULL if the handle was stale.
void *pool_remove(Pool *pool, Handle handle);

// Releases the pool's own memory, not the objects.
void pool_free(Pool *pool);

static inline void *pool_get(const Pool *pool, Handle handle) {
    if (handle.slot >= pool->slots.count) return NULL;
    const PoolSlot *slot = &pool->slots.items[handle.slot];
    return slot->generation == handle.generation ? slot->object : NULL;
}

static inline size_t pool_count(const Pool *pool) {
    return pool->slots.count - pool->free_slots.count;
}

static inline bool handle_equal(Handle a, Handle b) {
    return a.slot == b.slot && a.generation == b.generation;
}

// Loops over the live objects in slot order. The body may remove any, but cannot `break`.
#define pool_each(Type, name, pool)                                                \
    for (size_t name##_slot = 0; name##_slot < (pool)->slots.count; name##_slot++) \
        for (Type *name = (Type *)(pool)->slots.items[name##_slot].object; name; name = NULL)
