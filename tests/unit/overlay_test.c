#include "app/overlay.h"
#include "unit.h"

enum { F3 = 60, F4 = 61, F5 = 62 };

// Returns whether the game gets the event.
static bool send_key(Overlay *overlay, int code, Press press) {
    Event event = {.kind = EVENT_KEY, .code = code, .x = press};
    EventList events = {&event, 1, 1};
    overlay_take_keys(overlay, &events);
    return events.count == 1;
}

TEST(keys_are_the_games_until_the_overlay_shows) {
    Overlay overlay = {0};
    assert_true(send_key(&overlay, F4, PRESS_DOWN));
    assert_int_equal(overlay_steps(&overlay, 2), 2);
    assert_false(send_key(&overlay, F3, PRESS_DOWN));
    assert_false(send_key(&overlay, F3, PRESS_REPEAT));
    assert_true(overlay.visible);
    assert_true(send_key(&overlay, F4, PRESS_UP));
    assert_true(send_key(&overlay, KEY_C, PRESS_DOWN));
    assert_false(send_key(&overlay, F4, PRESS_DOWN));
}

TEST(a_pause_runs_only_the_steps_asked_for) {
    Overlay overlay = {.visible = true};
    send_key(&overlay, F4, PRESS_DOWN);
    assert_int_equal(overlay_steps(&overlay, 2), 0);
    send_key(&overlay, F5, PRESS_DOWN);
    assert_int_equal(overlay_steps(&overlay, 2), 1);
    assert_int_equal(overlay_steps(&overlay, 2), 0);
    send_key(&overlay, F5, PRESS_REPEAT);
    assert_int_equal(overlay_steps(&overlay, 2), 1);
}

TEST(hiding_and_escape_end_a_pause) {
    const int keys[] = {F3, F4, KEY_ESCAPE};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Overlay overlay = {.visible = true, .paused = true};
        send_key(&overlay, keys[i], PRESS_DOWN);
        assert_int_equal(overlay_steps(&overlay, 2), 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_the_games_until_the_overlay_shows),
        cmocka_unit_test(a_pause_runs_only_the_steps_asked_for),
        cmocka_unit_test(hiding_and_escape_end_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
