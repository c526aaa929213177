#include "unit.h"

#include "base/random.h"
#include "gate/replay.h"

TEST(values_are_found_by_step_and_turn_and_a_missing_one_repeats_the_last) {
    Gate *live = gate_create(1000), *again = gate_create(1000);
    gate_integer(live, GATE_CALENDAR, 5);
    gate_integer(live, GATE_CALENDAR, INT64_MIN);
    gate_set_step(live, 7);
    gate_integer(live, GATE_CALENDAR, 9);

    gate_play(again, gate_tape(live));
    assert_int_equal(gate_integer(again, GATE_CALENDAR, 0), 5);
    gate_set_step(again, 3);
    assert_true(gate_integer(again, GATE_CALENDAR, 0) == INT64_MIN);
    gate_set_step(again, 7);
    assert_int_equal(gate_integer(again, GATE_CALENDAR, 0), 9);
    assert_int_equal(gate_integer(again, GATE_CALENDAR, 0), 9);
    gate_destroy(again);
    gate_destroy(live);
}

TEST(a_full_tape_stops_recording_but_values_still_pass) {
    Gate *gate = gate_create(200);
    for (int64_t i = 1; i <= 1000; i++) assert_int_equal(gate_integer(gate, GATE_SEED, i), i);
    assert_true(gate_is_full(gate));
    assert_true(gate_tape(gate)->streams[GATE_SEED].count <= 200);
    gate_destroy(gate);
}

// A minute in which the mouse and both sticks move in every frame, with state hashes.
static void play_a_busy_minute(Gate *gate, Replay *replay) {
    Random random = random_seeded(3);
    EventList events = {0};
    int32_t x = 0, y = 0, pixel = EVENT_UNITS_PER_PIXEL / 3;
    for (replay->steps = 0; replay->steps < 7200; replay->steps++) {
        gate_set_step(gate, replay->steps);
        events.count = 0;
        if (replay->steps % 2 == 0) {
            int32_t dx = ((int32_t)(random_next(&random) % 41) - 20) * pixel;
            int32_t dy = ((int32_t)(random_next(&random) % 41) - 20) * pixel;
            array_push(&events, (Event){EVENT_MOUSE_MOVE, .x = x += dx, .y = y += dy});
            array_push(&events, (Event){EVENT_MOUSE_DELTA, .x = dx, .y = dy});
            for (int axis = 0; axis < 4; axis++) {
                int32_t value = (int32_t)(30000 * sin((double)replay->steps / (30 + 7 * axis)));
                array_push(&events, (Event){EVENT_PAD_AXIS, .code = axis, .x = value});
            }
        }
        gate_events(gate, &events);
        if (events.count) assert_int_equal(events.items[0].x, x);
        gate_integer(gate, GATE_FRAMES, replay->steps % 2);
        history_add(&replay->history, (uint64_t[]){random.state, 1, 2});
    }
    array_free(&events);
    replay->tape = *gate_tape(gate);
}

TEST(a_busy_minute_takes_under_100_kB_and_no_damaged_copy_is_accepted) {
    Gate *gate = gate_create(MAX_REPLAY_SIZE);
    Replay replay = {0}, loaded;
    play_a_busy_minute(gate, &replay);
    Bytes file = {0};
    replay_encode(&replay, &file);
    assert_in_range(file.count, 1, 100000);

    Error error;
    assert_true(replay_decode(bytes_span(&file), &loaded, &error));
    assert_int_equal(loaded.steps, 7200);
    assert_false(history_differs(&replay.history, &loaded.history, PART_GENERATOR));
    replay_free(&loaded);

    Random random = random_seeded(4);
    for (size_t trial = 0; trial < 100; trial++) {
        size_t place = trial < 18 ? trial : random_next(&random) % file.count;
        assert_false(replay_decode((Span){file.items, place}, &loaded, &error));
        file.items[place] ^= 0x55;
        assert_false(replay_decode(bytes_span(&file), &loaded, &error));
        file.items[place] ^= 0x55;
    }
    array_free(&file);
    array_free(&replay.history.trail);
    gate_destroy(gate);
}

TEST(a_tape_of_random_bytes_gives_only_known_events) {
    Random random = random_seeded(5);
    EventList events = {0};
    size_t total = 0;
    for (int trial = 0; trial < 200; trial++) {
        Tape tape = {0};
        for (int i = 0; i < 300; i++) {
            uint32_t byte = random_next(&random) % (i % 9 == 8 ? 256 : 16);
            array_push(&tape.streams[GATE_INPUT], (uint8_t)byte);
        }
        Gate *gate = gate_create(1000);
        gate_play(gate, &tape);
        for (int step = 0; step < 100; step++, events.count = 0) {
            gate_set_step(gate, step);
            gate_events(gate, &events);
            total += events.count;
            array_each (event, &events) assert_in_range(event->kind, EVENT_KEY, EVENT_KIND_END - 1);
        }
        gate_destroy(gate);
        tape_free(&tape);
    }
    assert_true(total > 0);
    array_free(&events);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_found_by_step_and_turn_and_a_missing_one_repeats_the_last),
        cmocka_unit_test(a_full_tape_stops_recording_but_values_still_pass),
        cmocka_unit_test(a_busy_minute_takes_under_100_kB_and_no_damaged_copy_is_accepted),
        cmocka_unit_test(a_tape_of_random_bytes_gives_only_known_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
