// Fingers, and the zones of the screen in which they work actions: sticks and buttons. A finger
// that lands in no zone works the mouse, unless another does so already.
#pragma once
#include "input/input.h"

enum { MAX_FINGERS = 32, MAX_ZONES = 64 };

typedef struct {
    int32_t id, x, y; // As events have them.
    InputFlags flags;
    bool is_mouse;
    bool is_taken; // It landed in a zone,
    int64_t zone;  // and holds this one, or 0.
} Finger;

typedef ARRAY(Finger) Fingers;

// In the order in which they landed. One that is lifted stays until the end of the step.
const Fingers *touch_fingers(const Input *input);

typedef struct {
    Vec2 center;
    float radius, reach; // A finger that lands within reach of the centre may take it.
    Vec2 picture;        // The game's size. Beyond that, any zone is within reach.
    bool is_stick;
    int actions[4]; // A button's one, or a stick's left, right, up and down. Any may be NO_ACTION.
} ZoneShape;

typedef struct {
    int64_t id;
    bool is_held;
    Vec2 tilt;
} ZoneState;

// Keeps a zone for the next step, and tells how it is now. The id is that of an earlier result, or
// 0 for a new zone. Returns false if there are too many.
bool touch_offer_zone(Input *input, int64_t id, ZoneShape shape, ZoneState *state);

// NULL past the last.
const ZoneShape *touch_zone(const Input *input, size_t index);
