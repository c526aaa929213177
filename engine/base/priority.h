// An ARRAY as a binary heap, of any items that have a `priority`. The lowest comes out first.
// Paths in replays depend on the order in which equals do.
#pragma once
#include "base/array.h"

#define priority_push(queue, item)                                                             \
    do {                                                                                       \
        __typeof__(*(queue)->items) item_ = (item);                                            \
        array_add(queue);                                                                      \
        __typeof__((queue)->items) heap_ = (queue)->items;                                     \
        size_t at_ = (queue)->count - 1;                                                       \
        for (; at_ > 0 && item_.priority < heap_[(at_ - 1) / 2].priority; at_ = (at_ - 1) / 2) \
            heap_[at_] = heap_[(at_ - 1) / 2];                                                 \
        heap_[at_] = item_;                                                                    \
    } while (0)

// The last item still lies past the end after the pop, so a right child can always be read.
#define priority_pop(queue, lowest)                                                            \
    do {                                                                                       \
        __typeof__((queue)->items) heap_ = (queue)->items;                                     \
        *(lowest) = heap_[0];                                                                  \
        __typeof__(*heap_) last_ = array_pop(queue);                                           \
        size_t at_ = 0;                                                                        \
        for (size_t child_ = 1; child_ < (queue)->count; at_ = child_, child_ = 2 * at_ + 1) { \
            child_ += heap_[child_ + 1].priority < heap_[child_].priority;                     \
            if (last_.priority <= heap_[child_].priority) break;                               \
            heap_[at_] = heap_[child_];                                                        \
        }                                                                                      \
        heap_[at_] = last_;                                                                    \
    } while (0)
