// Hashes for tables and state checks. Replays store them, so the functions must never change.
#pragma once
#include "base/common.h"

// Folds a value into a running hash; every bit of both reaches every bit of the result.
static inline uint64_t hash_integer(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0xbf58476d1ce4e5b9u + 0x9e3779b97f4a7c15u;
    hash = (hash ^ (hash >> 29)) * 0x94d049bb133111ebu;
    return hash ^ (hash >> 32);
}

// All NaNs hash alike, as platforms disagree on their bits.
uint64_t hash_number(uint64_t hash, double value);
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);
