// A map from hashes to pointers, which only grows. All zero is an empty one.
#pragma once
#include "base/common.h"

typedef struct {
    uint64_t key;
    void *value; // NULL in a free slot.
} IndexSlot;

typedef struct {
    IndexSlot *slots;
    size_t count, capacity;
} Index;

// NULL if the key is not there.
static inline void *index_find(const Index *index, uint64_t key) {
    if (!index->capacity) return NULL;
    size_t mask = index->capacity - 1, at = (size_t)key & mask;
    while (index->slots[at].value && index->slots[at].key != key) at = (at + 1) & mask;
    return index->slots[at].value;
}

// The key must be new.
void index_add(Index *index, uint64_t key, void *value);
void index_free(Index *index);
void index_free_values(Index *index); // And the index.

#define index_each(slot, index)                                                               \
    for (IndexSlot *slot = (index)->slots; slot && slot < (index)->slots + (index)->capacity; \
         slot++)                                                                              \
        if (slot->value)
