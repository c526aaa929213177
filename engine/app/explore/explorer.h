// A search in progress, for the files of this folder.
#pragma once
#include "app/explore/subject.h"
#include "base/names.h"
#include "search/hands.h"
#include "search/novelty.h"

// See trail.c.
typedef struct {
    Stage *start, *head; // NULL between two trails.
    uint64_t number;
    int64_t furthest; // The step that the head has reached,
    int setbacks;     // and how often it has been taken back since.
    int64_t drought;  // Steps played on it since new code or a milestone.
    bool is_walking;
    // Steps of the search: when any trail last brought those, and when it is next walked.
    int64_t paid_at, due_at;
} Trail;

typedef struct {
    Subject subject;
    Random random;
    Survey *survey;
    Gauges gauges;
    Novelty *novelty;
    Hands *hands;
    Trail trail;

    Stage *here; // The latest stage on the way to the present.
    Moves since; // And the moves from there.
    int64_t idle_steps;
    Vec2 push;        // The latest direction that was asked for since the last look.
    bool has_jumped;  // To the start, which has not been looked at.
    bool is_watching; // This outing draws every frame.
    bool has_arrived;
    bool game_uses_holds;
    bool game_uses_pointer; // Many ask where it is only after a click.

    StageList firsts;   // Where new code first ran.
    StageList unshared; // The latest with news that the other jobs have not had.
    Index known_routes; // Stages that came from elsewhere, or went there.
    Names heard;        // The files of the exchange that have been read.
    uint32_t told;
} Explorer;

// Goes there, and looks around. Returns false if it cannot.
bool explorer_set_out(Explorer *explorer, Stage *from, bool thorough);

// Plays a move, and takes in what it shows if it is long enough or `must_look`. Returns false if
// the game cannot go on.
bool explorer_play(Explorer *explorer, const Move *move, bool must_look, News *news);

// Makes the present a stage, which is `here`.
void explorer_mark_here(Explorer *explorer);

// Replaces the moves with those of the next gesture.
void explorer_plan(Explorer *explorer, Moves *gesture);

// From trail.c, which hears of every look.
bool trail_is_due(const Explorer *explorer);
void trail_go_on(Explorer *explorer, Moves *gesture);
void trail_hear(Explorer *explorer, Stage *stage, News news);
void trail_end(Trail *trail);

// From sharing.c. Jobs that search the same game tell each other of what they reach, in files.
void explorer_exchange(Explorer *explorer);

// So do runs, in replays.
void explorer_read_corpus(Explorer *explorer);
void explorer_write_corpus(Explorer *explorer);
