// The heap's dealings with the outside: the segments that it gets from malloc, and what it holds.
#include "base/heap_guard.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

Heap game_heap = {.limit = SIZE_MAX};

size_t heap_size(void) {
    size_t units = 0;
    array_each (segment, &game_heap.segments) units += segment->units;
    return units * UNIT_SIZE;
}

void heap_set_limit(size_t bytes) {
    game_heap.limit = bytes;
}

void heap_hold(Shared *shared) {
    shared_retain(shared);
    shared->place = game_heap.held.count;
    array_push(&game_heap.held, shared);
}

void heap_drop(Shared *shared) {
    ASSERT(shared->place < game_heap.held.count && game_heap.held.items[shared->place] == shared);
    Shared *last = array_pop(&game_heap.held);
    game_heap.held.items[shared->place] = last;
    last->place = shared->place;
    shared_release(shared);
}

// How many segments start at or before the address.
static size_t count_segments_up_to(const void *address) {
    size_t low = 0, high = game_heap.segments.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if ((uintptr_t)game_heap.segments.items[middle].start <= (uintptr_t)address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool heap_contains(const void *address) {
    size_t count = count_segments_up_to(address);
    if (!count) return false;
    const Segment *segment = &game_heap.segments.items[count - 1];
    return (uintptr_t)address - (uintptr_t)segment->start < segment->units * UNIT_SIZE;
}

static void free_segment(Shared *memory) {
    free(memory);
}

static Segment *add_segment(size_t units) {
    if ((uint64_t)heap_size() + (uint64_t)units * UNIT_SIZE > game_heap.limit) return NULL;
    // Growing these may use up the last memory, and must not do so with a segment half added.
    array_reserve(&game_heap.segments, game_heap.segments.count + 1);
    array_reserve(&game_heap.held, game_heap.held.count + 1);
    Shared *memory = malloc(sizeof *memory + (units + 1) * UNIT_SIZE);
    if (!memory) return NULL;
    *memory = (Shared){.destroy = free_segment};
    heap_hold(memory);
    uint8_t *start = (uint8_t *)slab_of((uint8_t *)(memory + 1) + UNIT_SIZE);
    guard_poison(start, units * UNIT_SIZE);

    size_t place = count_segments_up_to(start);
    Segment *segment = &game_heap.segments.items[place];
    memmove(segment + 1, segment, (game_heap.segments.count++ - place) * sizeof *segment);
    *segment = (Segment){memory, start, units, 0};
    return segment;
}

static uint64_t unit_bits(size_t first, size_t units) {
    return units >= SEGMENT_UNITS ? UINT64_MAX : ((UINT64_C(1) << units) - 1) << first;
}

static Slab *take_from(Segment *segment, size_t first, size_t units) {
    segment->taken |= unit_bits(first, units);
    Slab *slab = (Slab *)(segment->start + first * UNIT_SIZE);
    guard_open(slab, sizeof *slab);
    *slab = (Slab){.units = (uint32_t)units};
    return slab;
}

Slab *units_take(size_t units) {
    array_each (segment, &game_heap.segments) {
        uint64_t starts = units <= SEGMENT_UNITS ? ~segment->taken : 0;
        for (size_t i = 1; starts && i < units; i++) starts &= starts >> 1;
        if (starts) return take_from(segment, (size_t)__builtin_ctzll(starts), units);
    }
    Segment *segment = add_segment(MAX(units, SEGMENT_UNITS));
    return segment ? take_from(segment, 0, units) : NULL;
}

// Elsewhere its memory goes back only with the last snapshot that names it.
void segment_leave(const Segment *segment) {
#ifdef __linux__
    if (segment->memory->users > 1)
        madvise(segment->start, segment->units * UNIT_SIZE, MADV_DONTNEED);
#else
    (void)segment;
#endif
}

// One empty segment is kept, so that a heap on the edge of needing it does not keep asking.
static bool is_worth_keeping(const Segment *empty) {
    array_each (segment, &game_heap.segments) {
        if (segment != empty && !segment->taken) return false;
    }
    return empty->units == SEGMENT_UNITS;
}

void units_give_back(Slab *slab) {
    size_t place = count_segments_up_to(slab) - 1;
    Segment *segment = &game_heap.segments.items[place];
    size_t first = (size_t)((uint8_t *)slab - segment->start) / UNIT_SIZE;
    segment->taken &= ~unit_bits(first, slab->units);
    guard_poison(slab, sizeof *slab);
    if (segment->taken || is_worth_keeping(segment)) return;
    segment_leave(segment);
    heap_drop(segment->memory);
    array_remove(&game_heap.segments, place);
}
