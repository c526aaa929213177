#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(Error *error, const char *format, ...) {
    Error next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    memcpy(error->message, next.message, strlen(next.message) + 1);
    return false;
}
