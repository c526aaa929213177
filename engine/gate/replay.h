// A recorded run, and its file. docs/testing.md describes the format.
#pragma once
#include "gate/gate.h"

enum { REPLAY_FORMAT_VERSION = 1 };

// Raise it whenever the same input may give another run than before.
enum { SIMULATION_VERSION = 1 };

enum { MAX_REPLAY_SIZE = 128 << 20, MAX_REPLAY_STEPS = 24 * 60 * 60 * STEPS_PER_SECOND };

typedef enum { PART_GENERATOR, PART_BODIES, PART_ENTITIES, PART_COUNT } StatePart;

// Each part's hash takes in all the steps before, so a difference never heals. That is why one
// byte of it a step is enough: what a step misses, the next ones or the final hashes catch.
typedef struct {
    uint64_t hashes[PART_COUNT];
    Bytes trail; // PART_COUNT bytes a step.
} StateHistory;

void history_add(StateHistory *history, const uint64_t parts[PART_COUNT]);

// Whether the part differs at the latest step of `run`. False if `recorded` does not reach it.
bool history_differs(const StateHistory *run, const StateHistory *recorded, StatePart part);

typedef struct {
    uint64_t simulation_version, code_hash;
    int64_t steps;        // Begun; an error may have ended the last.
    StateHistory history; // Empty unless the run was hashed.
    Tape tape;
} Replay;

void replay_encode(const Replay *replay, Bytes *file);

// Accepts any bytes. The error gives the cause; the caller knows the name.
bool replay_decode(Span file, Replay *replay, Error *error);
void replay_free(Replay *replay);
