#include "search/fingers.h"

#include "input/touch.h"
#include "search/gesture.h"

enum { STAGE_STEPS = 6 };

static Vec2 anywhere_within(Random *random, float reach) {
    float x = (float)random_between(random, -reach, reach);
    return vec2(x, (float)random_between(random, -reach, reach));
}

static Vec2 choose_landing(Random *random, const Input *input, Vec2 otherwise) {
    size_t zones = 0;
    while (touch_zone(input, zones)) zones++;
    if (!zones || !below(random, 4)) return otherwise;
    const ZoneShape *zone = touch_zone(input, below(random, zones));
    return vec2_add(zone->center, anywhere_within(random, zone->radius * 0.7f));
}

// Still, or along one of the four ways that a swipe usually takes, or any way at all.
static Vec2 choose_travel(Random *random) {
    float length = (float)random_between(random, 20, 120) * (below(random, 2) ? 1.0f : -1.0f);
    switch (below(random, 5)) {
    case 0: return vec2(length, 0);
    case 1: return vec2(0, length);
    case 2: return anywhere_within(random, fabsf(length));
    default: return vec2(0, 0);
    }
}

static int16_t on_screen(float pixels) {
    return (int16_t)CLAMP(pixels, INT16_MIN, INT16_MAX);
}

void fingers_plan(Random *random, const Input *input, Vec2 first, Vec2 second, Move move,
                  Moves *moves) {
    static const int counts[] = {1, 1, 1, 1, 2, 2, 2, 2, 3, 4}, lengths[] = {1, 1, 2, 4, 4, 8, 24};
    int count = counts[below(random, COUNT_OF(counts))];
    int stages = lengths[below(random, COUNT_OF(lengths))];
    Vec2 from[MOST_FINGERS], travel[MOST_FINGERS];
    for (int i = 0; i < count; i++) {
        Vec2 beside = vec2_add(first, anywhere_within(random, 40));
        from[i] = choose_landing(random, input, i == 0 ? first : i == 1 ? second : beside);
        travel[i] = choose_travel(random);
    }
    if (count == 2 && !below(random, 3)) { // A pinch, inwards or outwards.
        travel[0] = vec2_scale(vec2_sub(from[1], from[0]), below(random, 2) ? 0.45f : -0.6f);
        travel[1] = vec2_scale(travel[0], -1);
    }

    for (int stage = 0; stage < stages; stage++) {
        float share = (float)stage / (float)MAX(stages - 1, 1);
        for (int i = 0; i < count; i++) {
            Vec2 at = vec2_add(from[i], vec2_scale(travel[i], share));
            move.fingers[i] = (Fingertip){(uint16_t)(i + 2), on_screen(at.x), on_screen(at.y)};
        }
        array_push(moves, move_continued(&move, stages == 1 ? BRIEF_STEPS : STAGE_STEPS));
    }
    memset(move.fingers, 0, sizeof move.fingers);
    array_push(moves, move_continued(&move, STAGE_STEPS));
}
