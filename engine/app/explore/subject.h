// The game under search: playing moves on it, and taking it to any stage.
#pragma once
#include "api/search.h"
#include "app/engine.h"
#include "search/stage.h"

typedef enum { PLAY_GOES_ON, PLAY_OVER, PLAY_ARRIVED } Outcome;

typedef struct {
    Engine *engine;
    const SearchPlan *plan;
    Stage *start;
    Move hands;    // The latest move.
    int64_t steps; // Played in all.
    double deadline, next_report;
    bool is_stopped;

    size_t sights; // For the report.

    ARRAY(Stage *) saved; // Those with a snapshot, but for the start.
    size_t saved_bytes;
    uint64_t visits;
} Subject;

// The present moment is the start.
Subject subject_begin(Engine *engine, const SearchPlan *plan);
void subject_end(Subject *subject);

// It stops short where the game fails or quits, or where the tool says that it has arrived.
Outcome subject_play(Subject *subject, const Move *move);

// Has the tool keep the run up to the present, as the shortest way so far.
void subject_keep_way(Subject *subject);

// Has the tool make the looks that belong to the end of a run. Returns whether it has arrived.
bool subject_look_last(Subject *subject);

// The game is live at the snapshot's moment, with those hands.
void subject_restore(Subject *subject, const Snapshot *snapshot, const Move *hands);

// Returns false in the rare case that its moves no longer lead there.
bool subject_go_to(Subject *subject, Stage *stage);

// Gives a snapshot to the stage that the game is at, if the way from the last one is long.
void subject_keep(Subject *subject, Stage *stage);

// Whether the time or the steps are used up, or the user has had enough. It also reports progress.
bool subject_is_spent(Subject *subject);

// The moves of a replay from the start's step on. Fails if the file cannot be read.
bool subject_read_moves(const Subject *subject, const char *path, Moves *moves);

// Saves the run up to the present in the plan's folder.
void subject_save_replay(Subject *subject, const char *name);
