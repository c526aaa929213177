#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAMILY "random"
#define VERSION FAMILY "1"

enum { DIGITS = 16 };

RandomText random_to_text(const Random *random) {
    RandomText text;
    snprintf(text.bytes, sizeof text.bytes, VERSION ":%016" PRIx64 ":%016" PRIx64 ":%016" PRIx64,
             random->state, random->increment, (uint64_t)random->seed);
    return text;
}

bool random_from_text(Random *random, Span text, Error *error) {
    const char *bytes = text.data;
    if (text.size == sizeof(RandomText) - 1) {
        uint64_t words[3];
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            char digits[DIGITS + 1] = {0};
            memcpy(digits, bytes + sizeof VERSION + i * (DIGITS + 1), DIGITS);
            words[i] = strtoull(digits, NULL, 16);
        }
        // With an even increment a generator may repeat one number for ever.
        Random read = {words[0], words[1] | 1, (int64_t)words[2]};
        RandomText canonical = random_to_text(&read);
        if (memcmp(canonical.bytes, bytes, text.size) == 0) return *random = read, true;
    }
    size_t family = strlen(FAMILY);
    bool is_later = text.size > family && memcmp(bytes, FAMILY, family) == 0 &&
                    bytes[family] >= '2' && bytes[family] <= '9';
    return fail(error, is_later ? "this state was saved by a later version of Anchor"
                                : "this is not a state from random_get_state, or it is damaged");
}
