#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void *require(void *block) {
    if (block) return block;
    fputs("anchor: out of memory\n", stderr);
    exit(1);
}

void *memory_zeroed(size_t count, size_t size) {
    return require(calloc(MAX(count, 1), size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    return require(count <= SIZE_MAX / size ? realloc(block, MAX(count * size, 1)) : NULL);
}

void *memory_copy(const void *data, size_t size) {
    char *copy = memory_resize(NULL, size + 1, 1);
    if (size) memcpy(copy, data, size);
    copy[size] = 0;
    return copy;
}
