#include "search/stage.h"

#include "base/hash.h"

uint64_t route_after(uint64_t route, int64_t step, const Move *before, const Move *move) {
    if (move_continues(before, move) && before->is_watched == move->is_watched) return route;
    Move change = *move;
    change.steps = 0;
    return hash_bytes(hash_integer(route, (uint64_t)step), &change, sizeof change);
}

Stage *stage_create(Stage *before, const Move *moves, size_t count) {
    Stage *stage = memory_zeroed(1, sizeof *stage + count * sizeof *moves);
    *stage = (Stage){.before = stage_retain(before), .users = 1, .move_count = count};
    memcpy(stage->moves, moves, count * sizeof *moves);
    if (!before) return stage;
    stage->steps = before->steps, stage->route = before->route;
    for (size_t i = 0; i < count; i++) {
        const Move *last = i ? &moves[i - 1] : stage_last_move(before);
        stage->route = route_after(stage->route, stage->steps, last, &moves[i]);
        stage->steps += moves[i].steps;
    }
    return stage;
}

Stage *stage_retain(Stage *stage) {
    if (stage) stage->users++;
    return stage;
}

void stage_release(Stage *stage) {
    while (stage && --stage->users == 0) {
        Stage *before = stage->before;
        ASSERT(!stage->snapshot);
        free(stage);
        stage = before;
    }
}

void stage_replace(Stage **place, Stage *stage) {
    stage_retain(stage);
    stage_release(*place);
    *place = stage;
}

void stage_moves_since(const Stage *stage, const Stage *since, Moves *moves) {
    size_t end = moves->count;
    for (const Stage *at = stage; at != since; at = at->before) end += at->move_count;
    array_reserve(moves, end);
    moves->count = end;
    for (const Stage *at = stage; at != since; at = at->before) {
        end -= at->move_count;
        memcpy(&moves->items[end], at->moves, at->move_count * sizeof(Move));
    }
}
