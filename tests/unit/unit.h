// cmocka, with the headers that it needs first, and a short way to write a test.
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#undef fail // Ours is in base/error.h.

#define TEST(name) static void name(__attribute__((unused)) void **state)
