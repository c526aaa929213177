// The one gate between a game and the world outside. Whatever Lua can learn from outside is passed
// through here, which records it and hands it back, or during a replay hands back what was
// recorded instead. A value is found by its kind, its step and its turn among that step's values
// of the kind; where the recording has none, the last one of the kind holds.
#pragma once
#include "base/bytes.h"
#include "base/error.h"
#include "platform/event.h"

// Replays store these numbers: add at the end, and never change what one means.
// Each kind is for integers or for spans, not both.
typedef enum {
    GATE_INPUT,
    GATE_FRAMES, // How many frames followed a step.
    GATE_MODE,
    GATE_ARGUMENTS,
    GATE_PLATFORM,
    GATE_SEED,
    GATE_PRECISE_CLOCK,
    GATE_PROCESSOR_CLOCK,
    GATE_CALENDAR,
    GATE_WINDOW,
    GATE_FRAME_RATE,
    GATE_DRAW_CALLS,
    GATE_STATISTICS,
    GATE_CLIPBOARD,
    GATE_SYSTEM, // The results of io, of the rest of os, and of commands.
    GATE_SAVES,
    GATE_VOICES,
    GATE_MUSIC_STATE,
    GATE_MUSIC_POSITION,
    GATE_DEVICES,
    GATE_SHADER_REPORT,
    GATE_MEMORY,
    GATE_QUITS_IGNORED,
    GATE_KIND_COUNT
} GateKind;

// For each kind, the values that differ from the one before them.
typedef struct {
    Bytes streams[GATE_KIND_COUNT];
} Tape;

void tape_free(Tape *tape);

typedef struct Gate Gate;

// Recording stops once the tape would hold more than `limit` bytes.
Gate *gate_create(size_t limit);
void gate_destroy(Gate *gate);

// While this is true the `live` arguments below are ignored, and the caller must leave the world
// alone: write no file and run no command.
bool gate_is_replaying(const Gate *gate);

// Cheapest when a value repeats or is near the last of its kind.
int64_t gate_integer(Gate *gate, GateKind kind, int64_t live);

// The result lasts until the next call for this kind. A replay may hold any bytes, of any size.
Span gate_span(Gate *gate, GateKind kind, Span live);

// The rest is for the loop.

// Replaces the events with those that count for this step.
void gate_events(Gate *gate, EventList *events);

void gate_set_step(Gate *gate, int64_t step);

// While a test or a tool runs in place of the game, values pass untouched and unrecorded.
// Returns the setting before.
bool gate_set_bypass(Gate *gate, bool bypass);

// Takes values from the tape, which must outlive the gate, or from the world again if it is NULL.
// Recording goes on either way.
void gate_play(Gate *gate, const Tape *tape);

const Tape *gate_tape(const Gate *gate);
bool gate_is_full(const Gate *gate);
