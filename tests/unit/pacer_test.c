#include "unit.h"

#include "app/pacer.h"
#include "base/random.h"

enum { SECONDS = 120, SETTLING_PASSES = 10 };

typedef struct {
    double hertz;      // Of the display; 0 if presenting never blocks.
    double rate;       // Passes a second that the engine asks for.
    double jitter;     // Of each clock reading.
    bool cannot_sleep; // As in a browser, which calls once for each refresh.
} Machine;

typedef struct {
    double steps_per_second, passes_per_second;
    int fewest_steps, most_steps;
} Outcome;

static Outcome simulate(Machine machine) {
    Pacer pacer = {0};
    Random random = random_seeded(1);
    Outcome outcome = {.fewest_steps = MAX_STEPS_PER_PASS};
    for (double now = 0; now < SECONDS;) {
        double reading = now + random_unit(&random) * machine.jitter;
        if (!machine.cannot_sleep || pacer_is_due(&pacer, reading)) {
            int steps = pacer_pass(&pacer, reading, machine.rate);
            outcome.steps_per_second += (double)steps / SECONDS;
            outcome.passes_per_second += 1.0 / SECONDS;
            if (pacer.passes > SETTLING_PASSES) {
                outcome.fewest_steps = MIN(outcome.fewest_steps, steps);
                outcome.most_steps = MAX(outcome.most_steps, steps);
            }
        }
        now = reading + 0.001;
        if (machine.hertz) now = ceil(now * machine.hertz) / machine.hertz;
        if (!machine.cannot_sleep) now += pacer_wait(&pacer, now);
    }
    return outcome;
}

TEST(the_game_runs_at_the_right_speed_on_every_display) {
    const double displays[] = {0, 30, 59.94, 60, 75, 144, 240};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        for (int cannot_sleep = 0; cannot_sleep <= (displays[i] > 0); cannot_sleep++) {
            Outcome outcome = simulate((Machine){displays[i], 60, 0.0005, cannot_sleep});
            assert_float_equal(outcome.steps_per_second, 120, 0.3);
            assert_true(outcome.passes_per_second < 60.1);
            assert_true(outcome.fewest_steps >= 1);
        }
    }
}

TEST(every_frame_has_two_steps_at_59_94_and_60_hertz) {
    const double displays[] = {59.94, 60, 60.05};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        Outcome outcome = simulate((Machine){displays[i], 60, 0.0005, false});
        assert_int_equal(outcome.fewest_steps, 2);
        assert_int_equal(outcome.most_steps, 2);
        assert_float_equal(outcome.passes_per_second, displays[i], 0.02);
    }
}

TEST(uncapped_rendering_draws_each_refresh_at_the_right_speed) {
    const double displays[] = {75, 144, 240};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        Outcome outcome = simulate((Machine){displays[i], displays[i], 0.0002, false});
        assert_float_equal(outcome.steps_per_second, 120, 0.3);
        assert_float_equal(outcome.passes_per_second, displays[i], 0.1);
    }
}

TEST(a_stall_is_dropped_and_not_replayed) {
    Pacer pacer = {0};
    double now = 0;
    for (int i = 0; i < 20; i++) pacer_pass(&pacer, now += 1.0 / 60, 60);
    assert_float_equal(pacer_rate(&pacer), 60, 1e-3);
    now += 5;
    for (int i = 0; i < 20; i++) assert_in_range(pacer_pass(&pacer, now += 1.0 / 60, 60), 1, 2);
}

TEST(a_pass_that_ends_early_leaves_time_to_sleep) {
    Pacer pacer = {0};
    pacer_pass(&pacer, 10, 60);
    assert_float_equal(pacer_wait(&pacer, 10.002), 1.0 / 60 - 0.002, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_runs_at_the_right_speed_on_every_display),
        cmocka_unit_test(every_frame_has_two_steps_at_59_94_and_60_hertz),
        cmocka_unit_test(uncapped_rendering_draws_each_refresh_at_the_right_speed),
        cmocka_unit_test(a_stall_is_dropped_and_not_replayed),
        cmocka_unit_test(a_pass_that_ends_early_leaves_time_to_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
