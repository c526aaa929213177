#include "app/explore/subject.h"

#include "app/pacer.h"
#include "platform/clock.h"
#include "platform/disk.h"

#include <stdio.h>

#define INSIDE "explore.inside"
#define SECONDS_BETWEEN_REPORTS 0.2

Subject subject_begin(Engine *engine, const SearchPlan *plan) {
    Move hands = move_of_input(engine->modules.input);
    recorder_go_live(&engine->recorder);
    Subject subject = {engine, plan, stage_create(NULL, &hands, 1), hands,
                       .deadline = clock_now() + plan->seconds};
    subject.start->steps = engine->progress->step;
    subject.start->snapshot = engine_take_snapshot(engine, NULL);
    if (!subject.start->snapshot) memory_run_out();
    return subject;
}

static void drop_snapshot(Stage *stage) {
    if (stage->snapshot) snapshot_free(stage->snapshot);
    stage->snapshot = NULL;
    stage_release(stage);
}

static void write_report(const Subject *subject) {
    char *path = text_format("%s/progress", subject->plan->folder);
    char *text = text_format("%lld %zu\n", (long long)subject->steps, subject->sights);
    Error ignored; // The count is all that would be missed.
    disk_write(path, (Span){text, strlen(text)}, &ignored);
    free(text);
    free(path);
}

void subject_end(Subject *subject) {
    write_report(subject);
    array_each (stage, &subject->saved) drop_snapshot(*stage);
    array_free(&subject->saved);
    drop_snapshot(subject->start);
}

// A menu may need a frame between two clicks, to have laid out what the second is on.
static bool wants_a_frame(const Move *before, const Move *move) {
    return !move_continues(before, move) && vec2_length(move_direction(move)) == 0;
}

// Drawing is most of what a game costs, so few frames are: the first, and then as many as the
// slowest machine would draw.
static bool is_always_drawn(int64_t step) {
    return step <= MAX_STEPS_PER_PASS || step % MAX_STEPS_PER_PASS == 0;
}

Outcome subject_play(Subject *subject, const Move *move) {
    Engine *engine = subject->engine;
    move_events(&subject->hands, move, engine->modules.events);
    int32_t drawn_steps = move->is_watched ? move->steps : 2 * wants_a_frame(&subject->hands, move);
    subject->hands = *move;
    engine->modules.observer->attention = (Attention){0};
    for (int32_t i = 0; i < move->steps; i++) {
        bool may_draw = i < drawn_steps || is_always_drawn(engine->progress->step + 1);
        (may_draw ? engine_advance : engine_step)(engine);
        subject->steps++;
        bool is_running = engine_is_running(engine);
        if (is_running && engine->progress->step % 2) continue;
        if (api_tool(engine->api, INSIDE, "look")) return PLAY_ARRIVED;
        if (!is_running) return PLAY_OVER;
    }
    return PLAY_GOES_ON;
}

void subject_keep_way(Subject *subject) {
    api_tool(subject->engine->api, INSIDE, "keep_way");
}

bool subject_look_last(Subject *subject) {
    return api_tool(subject->engine->api, INSIDE, "look_last");
}

void subject_restore(Subject *subject, const Snapshot *snapshot, const Move *hands) {
    engine_restore(subject->engine, snapshot);
    recorder_go_live(&subject->engine->recorder);
    subject->hands = *hands;
}

static int by_latest_visit(const void *a, const void *b) {
    uint64_t first = (*(Stage *const *)a)->visited_at, second = (*(Stage *const *)b)->visited_at;
    return (first < second) - (first > second);
}

// The quarter that has waited longest goes. The rest of the memory is for the sights and the game.
static void make_room(Subject *subject) {
    if (subject->saved_bytes < subject->plan->bytes / 2) return;
    qsort(subject->saved.items, subject->saved.count, sizeof(Stage *), by_latest_visit);
    while (subject->saved.count && subject->saved_bytes > subject->plan->bytes / 8 * 3) {
        Stage *stage = array_pop(&subject->saved);
        subject->saved_bytes -= MIN(snapshot_own_size(stage->snapshot), subject->saved_bytes);
        drop_snapshot(stage);
    }
}

static Stage *base_of(Stage *stage) {
    while (!stage->snapshot) stage = stage->before;
    return stage;
}

static void give_snapshot(Subject *subject, Stage *stage, const Stage *base) {
    stage->snapshot = engine_take_snapshot(subject->engine, base->snapshot);
    if (!stage->snapshot) return;
    stage->visited_at = subject->visits;
    subject->saved_bytes += snapshot_own_size(stage->snapshot);
    array_push(&subject->saved, stage_retain(stage));
}

void subject_keep(Subject *subject, Stage *stage) {
    enum { LONGEST_WAY = STEPS_PER_SECOND };
    if (stage->steps - base_of(stage)->steps <= LONGEST_WAY) return;
    make_room(subject);
    give_snapshot(subject, stage, base_of(stage));
}

bool subject_go_to(Subject *subject, Stage *stage) {
    make_room(subject);
    Stage *base = base_of(stage);
    base->visited_at = stage->visited_at = ++subject->visits;
    subject_restore(subject, base->snapshot, stage_last_move(base));
    if (base == stage) return true;

    Moves moves = {0};
    stage_moves_since(stage, base, &moves);
    Outcome outcome = PLAY_GOES_ON;
    for (size_t i = 0; i < moves.count && outcome == PLAY_GOES_ON; i++) {
        outcome = subject_play(subject, &moves.items[i]);
    }
    array_free(&moves);
    if (outcome != PLAY_GOES_ON) return false;
    give_snapshot(subject, stage, base);
    return true;
}

bool subject_is_spent(Subject *subject) {
    double now = clock_now();
    if (now >= subject->next_report) {
        subject->next_report = now + SECONDS_BETWEEN_REPORTS;
        write_report(subject);
        char *stop = text_format("%s/stop", subject->plan->folder);
        subject->is_stopped |= disk_look(stop).kind != DISK_NOTHING;
        free(stop);
    }
    return subject->is_stopped || now >= subject->deadline ||
           subject->steps >= subject->plan->steps;
}

// The moves are watched where the replay has more frames than they would otherwise have. `step` is
// the one that has just been added to the last.
static void match_frames(Moves *moves, const Move *before, int64_t step, bool has_frame) {
    Move *move = &array_last(moves);
    bool is_drawn_anyway =
        is_always_drawn(step) || (move->steps <= 2 && wants_a_frame(before, move));
    if (step % 2 || is_drawn_anyway || move->is_watched == has_frame) return;
    if (move->steps > 2) {
        Move rest = move_continued(move, 2);
        move->steps -= 2;
        array_push(moves, rest);
    }
    array_last(moves).is_watched = has_frame;
}

bool subject_read_moves(const Subject *subject, const char *path, Moves *moves) {
    Replay replay = {0};
    Error error;
    if (!replay_read(path, &replay, &error)) return false;
    Gate *gate = gate_create(replay.tape, 0);
    EventList events = {0};
    Move first = *stage_last_move(subject->start);
    for (int64_t step = 1; step <= replay.tape->end.steps; step++, events.count = 0) {
        gate_begin_step(gate, &events);
        gate_end_move(gate);
        if (step <= subject->start->steps) continue;
        if (moves->count && !events.count) {
            array_last(moves).steps++;
        } else {
            Move next = move_of_events(moves->count ? &array_last(moves) : &first, &events);
            array_push(moves, next);
        }
        const Move *before = moves->count > 1 ? &moves->items[moves->count - 2] : &first;
        match_frames(moves, before, step, gate_frame_is_due(gate));
    }
    array_free(&events);
    gate_destroy(gate);
    replay_free(&replay);
    return true;
}

void subject_save_replay(Subject *subject, const char *name) {
    char *path = text_format("%s/%s.replay", subject->plan->folder, name);
    Error error;
    if (!recorder_save(&subject->engine->recorder, path, &error))
        fprintf(stderr, "%s\n", error.message);
    free(path);
}
