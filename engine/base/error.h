// How a module reports failure: it fills the caller's Error and returns false or NULL.
#pragma once
#include "base/common.h"

// A fixed buffer, so nothing leaks when a Lua error jumps over the frame that holds it.
typedef struct {
    char message[2048];
} Error;

// Sets the message and returns false, for `return fail(error, ...)`. The old message may be among
// the arguments, to add context to it.
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
