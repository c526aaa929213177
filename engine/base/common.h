// The small vocabulary that every module shares.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// For our own invariants, never for what a script or a file can cause. The sanitized build checks.
#ifdef __SANITIZE_ADDRESS__
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#ifdef __MINGW32__
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

// For a function on the path of every draw, whose structs must stay in registers.
#define ALWAYS_INLINE inline __attribute__((always_inline))

// Keeps the way to a function, and the saving of registers for it, out of its callers' usual path.
#define SELDOM __attribute__((cold))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)

#define PI 3.14159265358979323846
#define STEPS_PER_SECOND 120
#define STEP_SECONDS (1.0 / STEPS_PER_SECOND)

// Bytes that somebody else owns.
typedef struct {
    const void *data;
    size_t size;
} Span;
