// A bus's filter and pause, and sounds that have a place, as they are heard.
#include "listening.h"

#define assert_level(code, expected) \
    assert_near(level_after(rig, code, SETTLE).left, expected, EXACT)

static void load_flat(Rig *rig) {
    write_tone("flat.wav", MIX_RATE, 4, 0, 0.5);
    run(rig, "audio_bus_create('other') audio_bus_create('world') "
             "flat, song = sound_load('flat.wav'), music_load('flat.wav') "
             "sound_set_bus(flat, 'world') music_set_bus(song, 'world')");
}

// Of the next 50 ms, beside a tone of 0.5.
static double decibels(Rig *rig) {
    size_t first = rig->heard.count;
    listen(rig, 0.05);
    double power = 0;
    for (size_t i = first; i < rig->heard.count; i++) power += pow(rig->heard.items[i].left, 2);
    return 10 * log10(power / (double)(rig->heard.count - first) / 0.125);
}

RIG_TEST(the_filter_has_the_response_of_a_butterworth_and_touches_only_its_bus) {
    load_flat(rig);
    run(rig, "audio_bus_set_lowpass('world', 800)");
    for (int hertz = 100; hertz <= 6400; hertz *= 2) {
        write_tone("tone.wav", MIX_RATE, 1, hertz, 0.5);
        level_after(rig, "tone = sound_load('tone.wav') sound_play(tone, 1, 1, {bus = 'world'})",
                    0.05);
        double ratio = tan(PI * hertz / MIX_RATE) / tan(PI * 800 / MIX_RATE);
        assert_near(decibels(rig), -10 * log10(1 + pow(ratio, 4)), 0.05);
        level_after(rig,
                    "sound_unload(tone) tone = sound_load('tone.wav') "
                    "sound_play(tone, 1, 1, {bus = 'other'})",
                    0.05);
        assert_below(decibels(rig), 0.01);
        run(rig, "sound_unload(tone)");
    }
}

RIG_TEST(a_filter_fades_by_octaves_and_leaves_no_trace) {
    write_tone("tone.wav", MIX_RATE, 4, 1000, 0.5);
    load_flat(rig);
    run(rig, "tone = music_load('tone.wav') music_set_bus(tone, 'world') music_play(tone) "
             "audio_bus_set_lowpass('world', 50, 2)");
    listen(rig, 0.975);
    assert_near(decibels(rig), -3, 0.2); // Halfway from 20000 to 50 is 1000.
    level_after(rig, "audio_bus_set_lowpass('world', nil)", 0.1);
    assert_below(distance_from_tone(rig, 1.06, 1.12, 1000, 0.5), EXACT);
}

RIG_TEST(a_filter_does_not_click_and_muffles_a_voice_to_its_end) {
    write_tone("low.wav", MIX_RATE, 2, 50, 0.5);
    write_tone("high.wav", MIX_RATE, 2, 8000, 0.5);
    load_flat(rig);
    level_after(rig, "v = sound_play_handle(sound_load('low.wav'), 1, 1, {bus = 'world'})", SETTLE);
    for (int i = 0; i < 8; i++) {
        level_after(
            rig, i % 2 ? "audio_bus_set_lowpass('world')" : "audio_bus_set_lowpass('world', 200)",
            0.033);
    }
    assert_below(largest_jump(rig), 1.5 * NO_CLICK);
    level_after(rig, "sound_handle_stop(v) audio_bus_set_lowpass('world', 200)", 0.1);
    rig->heard.count = 0;
    level_after(rig, "v = sound_play_handle(sound_load('high.wav'), 1, 1, {bus = 'world'})",
                SETTLE);
    level_after(rig, "sound_handle_stop(v)", SETTLE);
    assert_below(largest_jump(rig), NO_CLICK);
}

RIG_TEST(a_paused_bus_holds_its_voices_and_their_own_pauses) {
    load_flat(rig);
    assert_level("a = sound_play_handle(flat, 0.5) b = sound_play_handle(flat, 0.25) "
                 "music_set_volume(0.5) music_play(song) sound_play(flat, 0.5, 1, {bus = 'other'})",
                 0.40625);
    assert_level("sound_handle_pause(b) audio_bus_pause('world') at = music_get_position()", 0.125);
    assert_level("sound_handle_resume(a) c = sound_play_handle(flat, 0.5, 1, {fade = 0.01})",
                 0.125);
    run(rig, "assert(audio_bus_is_paused('world') and sound_handle_is_paused(c) and "
             "music_is_paused() and music_get_position() == at)");
    assert_level("audio_bus_resume('world')", 0.5);
    assert_level("sound_handle_stop(a, 2) audio_bus_pause('world')", 0.125);
    assert_below(largest_jump(rig), NO_CLICK);
}

static void assert_sides(Rig *rig, const char *code, double left, double right) {
    Sample heard = level_after(rig, code, SETTLE);
    assert_near(heard.left, left, EXACT);
    assert_near(heard.right, right, EXACT);
}

RIG_TEST(a_placed_sound_follows_its_place_and_the_listener) {
    load_flat(rig);
    run(rig, "engine_set_headless(true) engine_init()");
    double far_side = 1 - sqrt(0.5);
    assert_sides(rig, "v = sound_play_handle(flat, 1, 1, {x = 240, y = 0})", 0.5, 0.5);
    assert_sides(rig, "sound_handle_set_position(v, 480, 135)", 0.5 * far_side, 0.5);
    assert_sides(rig, "audio_set_listener(720, 135)", 0.5, 0.5 * far_side);
    assert_sides(rig, "audio_set_listener(480, 135 + 480)", 0.125, 0.125);
    assert_sides(rig, "audio_set_listener(480, 135 + 720)", 0, 0);
    assert_sides(rig, "audio_set_listener(480, 0, 0, 270)", 0.125, 0.125);
    assert_below(largest_jump(rig), NO_CLICK);
    assert_sides(rig,
                 "sound_handle_stop(v) sound_play(flat, 1, 1, {x = 480, y = 750, range = 1000})",
                 0.5 / 16, 0.5 / 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_RIG(the_filter_has_the_response_of_a_butterworth_and_touches_only_its_bus),
        WITH_RIG(a_filter_fades_by_octaves_and_leaves_no_trace),
        WITH_RIG(a_filter_does_not_click_and_muffles_a_voice_to_its_end),
        WITH_RIG(a_paused_bus_holds_its_voices_and_their_own_pauses),
        WITH_RIG(a_placed_sound_follows_its_place_and_the_listener),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
