// Ways through the game that come from another job or an earlier run, and that go to them.
#include "app/explore/explorer.h"
#include "base/hash.h"
#include "platform/disk.h"

#include <stdio.h>

enum { LONGEST_UNSEEN = 12, MOST_KEPT = 48 };

static uint64_t moment_key(uint64_t route, int64_t steps) {
    return hash_integer(route, (uint64_t)steps);
}

// Ways share their beginnings, which then need not be played again.
static void remember_way(Explorer *explorer, Stage *stage) {
    for (; stage; stage = stage->before) {
        uint64_t key = moment_key(stage->route, stage->steps);
        if (index_find(&explorer->known_routes, key)) return;
        index_add(&explorer->known_routes, key, stage_retain(stage));
    }
}

static Stage *find_known_part(const Explorer *explorer, const Moves *moves) {
    Stage *known = explorer->subject.start;
    uint64_t route = known->route;
    int64_t step = known->steps;
    const Move *before = stage_last_move(known);
    array_each (move, moves) {
        route = route_after(route, step, before, move);
        for (int64_t end = step + move->steps; step < end;) {
            Stage *stage = index_find(&explorer->known_routes, moment_key(route, ++step));
            if (stage) known = stage;
        }
        before = move;
    }
    return known;
}

// Plays the moves from the start as if they were its own. Returns whether it came to their end.
static bool follow(Explorer *explorer, const Moves *moves) {
    Subject *subject = &explorer->subject;
    Stage *known = find_known_part(explorer, moves);
    int64_t skipped = known->steps - subject->start->steps;
    hands_rest(explorer->hands);
    bool goes_on = explorer_set_out(explorer, known, false);
    array_each (move, moves) {
        for (int64_t done = MIN(skipped, move->steps); goes_on && done < move->steps;) {
            Move piece = done ? move_continued(move, 0) : *move;
            piece.steps = (int32_t)MIN(move->steps - done, LONGEST_UNSEEN);
            done += piece.steps;
            News news;
            bool is_last = move == &array_last(moves) && done == move->steps;
            goes_on = explorer_play(explorer, &piece, is_last, &news) && !subject_is_spent(subject);
        }
        skipped -= MIN(skipped, move->steps);
    }
    if (goes_on) explorer_mark_here(explorer);
    remember_way(explorer, explorer->here);
    return goes_on;
}

static void forget_unshared(Explorer *explorer) {
    array_each (stage, &explorer->unshared) stage_release(*stage);
    explorer->unshared.count = 0;
}

// A file gets its name only when it is whole. One that cannot be written is not missed much.
static void tell(Explorer *explorer, Stage *stage, Moves *moves) {
    const SearchPlan *plan = explorer->subject.plan;
    moves->count = 0;
    stage_moves_since(stage, explorer->subject.start, moves);
    remember_way(explorer, stage);
    char *name = text_format("%06u-%lld", explorer->told++, (long long)plan->seed);
    char *draft = text_format("%s/draft", plan->folder),
         *path = text_format("%s/%s", plan->exchange, name);
    Error ignored;
    if (disk_write(draft, (Span){moves->items, moves->count * sizeof(Move)}, &ignored))
        rename(draft, path);
    names_add(&explorer->heard, name);
    free(name);
    free(draft);
    free(path);
}

static void hear(Explorer *explorer, const char *name) {
    char *path = text_format("%s/%s", explorer->subject.plan->exchange, name);
    Bytes file = {0};
    Error ignored;
    if (disk_read(path, &file, &ignored)) {
        follow(explorer, &(Moves){(Move *)(void *)file.items, file.count / sizeof(Move), 0});
    }
    names_add(&explorer->heard, name);
    array_free(&file);
    free(path);
}

void explorer_exchange(Explorer *explorer) {
    Moves moves = {0};
    array_each (stage, &explorer->unshared) tell(explorer, *stage, &moves);
    array_free(&moves);
    TextList names = {0};
    disk_list(explorer->subject.plan->exchange, &names);
    array_each (name, &names) {
        if (names_find(&explorer->heard, *name) < 0 && !explorer->has_arrived)
            hear(explorer, *name);
    }
    text_list_free(&names);
    forget_unshared(explorer);
}

// The file `followed` lists the numbers of those that still play to their end.
void explorer_read_corpus(Explorer *explorer) {
    const SearchPlan *plan = explorer->subject.plan;
    Bytes followed = {0};
    Moves moves = {0};
    for (size_t i = 0; i < plan->corpus.count && !explorer->has_arrived; i++, moves.count = 0) {
        if (subject_is_spent(&explorer->subject)) break;
        if (!subject_read_moves(&explorer->subject, plan->corpus.items[i], &moves) ||
            !follow(explorer, &moves)) {
            continue;
        }
        char line[24];
        bytes_append(&followed, line, (size_t)snprintf(line, sizeof line, "%zu\n", i + 1));
    }
    forget_unshared(explorer);
    char *path = text_format("%s/followed", plan->folder);
    Error ignored; // They are then all kept.
    disk_write(path, bytes_span(&followed), &ignored);
    free(path);
    array_free(&moves);
    array_free(&followed);
}

// What lies on the way to it that no kept way passes.
static uint64_t worth_of_way(const Stage *stage) {
    uint64_t worth = 0;
    for (; stage; stage = stage->before) worth += stage->worth;
    return worth;
}

// Again and again it keeps the way that adds most. New code outweighs any number of other facts.
void explorer_write_corpus(Explorer *explorer) {
    StageList stages = {0};
    novelty_list_stages(explorer->novelty, &explorer->gauges, &stages);
    array_each (stage, &stages) (*stage)->worth++;
    array_each (stage, &explorer->firsts) {
        (*stage)->worth += 1 << 20;
        array_push(&stages, *stage);
    }
    for (size_t kept = 0;; kept++) {
        Stage *best = NULL;
        uint64_t most = kept < MOST_KEPT ? 0 : (1 << 20) - 1;
        array_each (stage, &stages) {
            uint64_t worth = (*stage)->worth ? worth_of_way(*stage) : 0;
            if (worth > most) best = *stage, most = worth;
        }
        if (!best) break;
        for (Stage *stage = best; stage; stage = stage->before) stage->worth = 0;
        char *name =
            text_format("kept-%016llx", (unsigned long long)moment_key(best->route, best->steps));
        if (subject_go_to(&explorer->subject, best)) subject_save_replay(&explorer->subject, name);
        free(name);
    }
    array_free(&stages);
}
