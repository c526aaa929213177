// Keeps the recording of a run, and compares the run with a replay while one is played.
#pragma once
#include "api/tools.h"
#include "gate/replay.h"

typedef struct {
    const Modules *modules;
    Api *api;
    const Replay *played; // Or NULL.
    ReplayStatus status;
    bool replaying, hashing;
    StateHistory history;
    uint64_t code_hash;
    int64_t steps; // Begun, and wholly on the tape.
    int frames;    // Since the latest step.
    bool frames_noted;
} Recorder;

// Passes what the game will learn of how it was started through the gate.
void recorder_start(Recorder *recorder, const Modules *modules, Api *api, const Replay *played,
                    bool hashing);
void recorder_free(Recorder *recorder);

// The loop calls these. The first of a step also passes its input through the gate.
void recorder_after_load(Recorder *recorder);
void recorder_begin_step(Recorder *recorder);
void recorder_end_step(Recorder *recorder);
void recorder_count_frame(Recorder *recorder);

// While a replay plays: how many frames follow this step, and the news that they have been drawn.
// After the last the game is live again.
int recorder_recorded_frames(Recorder *recorder);
void recorder_after_frames(Recorder *recorder);

// The game has called os.exit, perhaps in the middle of a step.
void recorder_note_exit(Recorder *recorder);

static inline bool recorder_is_replaying(const Recorder *recorder) {
    return recorder->replaying;
}

// Writes the run so far as a replay.
bool recorder_save(Recorder *recorder, const char *path, Error *error);
