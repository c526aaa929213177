// Allocation that never returns NULL: sizes that a game controls are bounded where they come in,
// so running out means that the machine has, and the process ends with a message and status 1.
// Everything here is released with free().
#pragma once
#include "base/common.h"

#include <stdlib.h>

#define NEW(Type) ((Type *)memory_zeroed(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_zeroed(count, sizeof(Type)))

__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);

// The copy is followed by a zero byte, so it also serves as a string.
__attribute__((returns_nonnull)) void *memory_copy(const void *data, size_t size);
