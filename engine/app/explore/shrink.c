#include "app/explore/shrink.h"

typedef struct {
    Subject *subject;
    Moves moves, trial;
    Snapshot *snapshot; // Before the move `settled`, or NULL at the start.
    size_t settled;
} Shrinker;

static void go_to_settled(Shrinker *shrinker) {
    const Stage *start = shrinker->subject->start;
    if (shrinker->settled)
        subject_restore(shrinker->subject, shrinker->snapshot,
                        &shrinker->moves.items[shrinker->settled - 1]);
    else
        subject_restore(shrinker->subject, start->snapshot, stage_last_move(start));
}

// The moves before this one stay as they are for the rest of the pass.
static void settle(Shrinker *shrinker, size_t move) {
    if (move < shrinker->settled) shrinker->settled = 0;
    if (move == shrinker->settled) return;
    go_to_settled(shrinker);
    for (size_t i = shrinker->settled; i < move; i++)
        subject_play(shrinker->subject, &shrinker->moves.items[i]);
    Snapshot *snapshot = engine_take_snapshot(shrinker->subject->engine, shrinker->snapshot);
    if (shrinker->snapshot) snapshot_free(shrinker->snapshot);
    shrinker->snapshot = snapshot;
    shrinker->settled = snapshot ? move : 0;
}

// Takes the trial if it arrives, up to where it does.
static bool try_trial(Shrinker *shrinker) {
    Subject *subject = shrinker->subject;
    Moves *trial = &shrinker->trial;
    go_to_settled(shrinker);
    Outcome outcome = PLAY_GOES_ON;
    size_t played = shrinker->settled;
    while (played < trial->count && outcome == PLAY_GOES_ON) {
        int64_t before = subject->steps;
        outcome = subject_play(subject, &trial->items[played]);
        trial->items[played++].steps = (int32_t)(subject->steps - before);
    }
    if (outcome != PLAY_ARRIVED && (outcome == PLAY_OVER || !subject_look_last(subject)))
        return false;
    subject_keep_way(subject);
    trial->count = played;
    Moves taken = *trial;
    *trial = shrinker->moves;
    shrinker->moves = taken;
    return true;
}

// Tries the moves with those from `first` up to `end` replaced by one, or by none.
static bool try_replacing(Shrinker *shrinker, size_t first, size_t end, const Move *replacement) {
    const Moves *moves = &shrinker->moves;
    settle(shrinker, first);
    shrinker->trial.count = 0;
    for (size_t i = 0; i < moves->count; i++) {
        if (i == first && replacement) array_push(&shrinker->trial, *replacement);
        if (i < first || i >= end) array_push(&shrinker->trial, moves->items[i]);
    }
    return try_trial(shrinker);
}

static bool drop_stretches(Shrinker *shrinker, size_t length) {
    bool has_dropped = false;
    for (size_t first = 0; first < shrinker->moves.count && !subject_is_spent(shrinker->subject);) {
        if (try_replacing(shrinker, first, first + length, NULL))
            has_dropped = true;
        else
            first += (length + 1) / 2;
    }
    return has_dropped;
}

// Halves each long move, and lets go of what it need not hold.
static bool lighten_moves(Shrinker *shrinker) {
    enum { SHORTEST_HALVED = 8 };
    bool has_shortened = false;
    for (size_t i = 0; i < shrinker->moves.count && !subject_is_spent(shrinker->subject); i++) {
        for (Move half = shrinker->moves.items[i]; half.steps >= SHORTEST_HALVED;) {
            half.steps = half.steps / 4 * 2;
            if (!try_replacing(shrinker, i, i + 1, &half)) break;
            has_shortened = true;
        }
        for (int held = MOST_HELD - 1; held >= 0 && i < shrinker->moves.count; held--) {
            Move lighter = shrinker->moves.items[i];
            if (!lighter.held[held].push) continue;
            move_let_go(&lighter, lighter.held[held]);
            try_replacing(shrinker, i, i + 1, &lighter);
        }
    }
    return has_shortened;
}

// A replay with every frame is the better one to watch, but `draw` may change what happens.
static bool try_whole(Shrinker *shrinker, const char *replay_path, bool draws_every_frame) {
    Moves *trial = &shrinker->trial;
    trial->count = 0;
    if (!subject_read_moves(shrinker->subject, replay_path, trial)) return false;
    array_each (move, trial) move->is_watched |= draws_every_frame;
    return try_trial(shrinker);
}

void shrink(Subject *subject, const char *replay_path) {
    Shrinker shrinker = {.subject = subject};
    bool goes_on =
        try_whole(&shrinker, replay_path, true) || try_whole(&shrinker, replay_path, false);
    while (goes_on && !subject_is_spent(subject)) {
        goes_on = false;
        for (size_t length = (shrinker.moves.count + 1) / 2; length > 0; length /= 2) {
            goes_on |= drop_stretches(&shrinker, length);
        }
        goes_on |= lighten_moves(&shrinker);
    }
    if (shrinker.snapshot) snapshot_free(shrinker.snapshot);
    array_free(&shrinker.moves);
    array_free(&shrinker.trial);
}
