// cmocka, with the headers that it needs first, and a short way to write a test.
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#undef fail // Ours is in base/error.h.

#define TEST(name) static void name(__attribute__((unused)) void **state)

// For a file that defines a Rig, and rig_open and rig_close to make a fresh one for each test.
#define RIG_TEST(name)                 \
    static void name##_body(Rig *rig); \
    static void name(void **state) {   \
        name##_body(*state);           \
    }                                  \
    static void name##_body(Rig *rig)
#define WITH_RIG(name) cmocka_unit_test_setup_teardown(name, rig_open, rig_close)
