#include "search/index.h"

#include "base/memory.h"

enum { FIRST_CAPACITY = 256 };

static void put(Index *index, IndexSlot entry) {
    size_t mask = index->capacity - 1, at = (size_t)entry.key & mask;
    while (index->slots[at].value) at = (at + 1) & mask;
    index->slots[at] = entry;
    index->count++;
}

void index_add(Index *index, uint64_t key, void *value) {
    if (2 * index->count >= index->capacity) {
        size_t capacity = MAX(2 * index->capacity, FIRST_CAPACITY);
        Index larger = {NEW_ARRAY(IndexSlot, capacity), 0, capacity};
        index_each (slot, index) put(&larger, *slot);
        free(index->slots);
        *index = larger;
    }
    put(index, (IndexSlot){key, value});
}

void index_free(Index *index) {
    free(index->slots);
    *index = (Index){0};
}

void index_free_values(Index *index) {
    index_each (slot, index) free(slot->value);
    index_free(index);
}
