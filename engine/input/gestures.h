// Gestures are made of actions: a chord is several held together, a sequence several pressed in
// turn, and a hold one kept down. Each kind has its own names. Members go by name, so they may be
// bound after the gesture is.
#pragma once
#include "base/names.h"
#include "base/text.h"
#include "input/input.h"

// In the order in which they answer for a name that they share.
typedef enum { GESTURE_CHORD, GESTURE_SEQUENCE, GESTURE_HOLD, GESTURE_KIND_COUNT } GestureKind;

typedef struct {
    const char *action;
    double seconds; // The longest gap before this member of a sequence, or the length of a hold.
} GestureMember;

typedef struct {
    InputFlags flags;
    double held_seconds;
    const char *unknown_member; // The first that names no action, or NULL.
} GestureState;

// Replaces any gesture of that kind and name. There must be at least one member.
void gesture_define(Input *input, GestureKind kind, const char *name, const GestureMember *members,
                    size_t count);

const Names *gesture_names(const Input *input, GestureKind kind);

// Returns false if there is no such gesture.
bool gesture_state(const Input *input, GestureKind kind, const char *name, GestureState *state);
