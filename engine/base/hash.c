#include "base/hash.h"

#include <string.h>

uint64_t hash_number(uint64_t hash, double value) {
    uint64_t bits = UINT64_MAX;
    if (!isnan(value)) memcpy(&bits, &value, sizeof bits);
    return hash_integer(hash, bits);
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t folded = size;
    for (size_t i = 0; i < size; i++) folded = (folded ^ bytes[i]) * 0x100000001b3u;
    return hash_integer(hash, folded);
}
