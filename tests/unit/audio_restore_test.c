// Audio across snapshots: what the game can ask, and what is heard.
#include "listening.h"

#include "base/snapshot.h"
#include "platform/disk.h"

enum { STEPS = 600, SLOTS = 4, SNAPSHOT_EVERY = 20 };

// The game of the property test. It is a value, and so is saved beside each snapshot.
typedef struct {
    Handle assets[SLOTS]; // The odd ones are music.
    VoiceId last_voice;
    uint64_t dice;
} Game;

static unsigned roll(Game *game, unsigned sides) {
    game->dice = game->dice * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(game->dice >> 33) % sides;
}

static void load(Audio *audio, Handle handle, const Bytes *file) {
    Error error;
    assert_true(audio_fill_asset(audio, audio_asset(audio, handle), bytes_span(file), &error));
}

static void act(Audio *audio, Game *game, const Bytes files[2]) {
    unsigned slot = roll(game, SLOTS), choice = roll(game, 14);
    int channel = (int)roll(game, MUSIC_CHANNEL_COUNT);
    bool looping = roll(game, 2);
    float amount = (float)roll(game, 20) / 10;
    const Bytes *file = &files[roll(game, 2)];
    VoiceId voice = game->last_voice - roll(game, 4);
    Handle *handle = &game->assets[slot];
    AudioAsset *asset = audio_asset(audio, *handle);
    if (!asset) {
        load(audio, *handle = audio_add_asset(audio, "a.wav", slot % 2), file);
    } else if (choice == 0) {
        audio_remove_asset(audio, *handle);
    } else if (choice == 1) {
        load(audio, *handle, file);
    } else if (choice == 2) {
        audio_set_master_pitch(audio, amount);
    } else if (choice == 3) {
        audio_stop_voice(audio, voice, amount / 10);
    } else if (choice == 4) {
        audio_stop_music(audio, channel, amount / 10);
    } else if (choice == 5) {
        audio_set_music_volume(audio, channel, amount, amount);
    } else if (choice == 7) {
        audio_pause_music(audio, channel, looping);
        audio_pause_voice(audio, voice, looping);
    } else if (choice == 8) {
        audio_seek_music(audio, channel, amount / 5);
        audio_seek_voice(audio, voice, amount / 5);
    } else if (choice == 9) {
        audio_add_bus(audio, channel ? "one" : "other");
        asset->bus = (int)roll(game, (unsigned)audio_bus_names(audio)->list.count);
        audio_pause_bus(audio, asset->bus, looping && channel);
        audio_set_bus_cutoff(audio, asset->bus, amount * 12000, amount / 10);
    } else if (asset->is_music) {
        if (choice == 6) audio_play_music(audio, channel, asset, looping, amount / 10);
    } else {
        Playback playback = {.volume = 1, .pitch = amount, .looping = looping, .bus = asset->bus};
        asset->voice_limit = 3;
        game->last_voice = audio_play_sound(audio, asset, playback);
    }
}

// Plays one step, and sums up all that the game could then ask.
static uint64_t play_step(Audio *audio, Game *game, const Bytes files[2]) {
    audio_step(audio);
    act(audio, game, files);
    uint64_t sum = (uint64_t)game->last_voice;
    for (VoiceId id = 1; id <= game->last_voice; id++) {
        sum = sum * 31 + audio_voice_phase(audio, id);
    }
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) {
        MusicState state = audio_music_state(audio, i);
        sum = (sum * 31 + state.phase) * 31 + (uint64_t)state.position;
        sum = (sum * 31 + (uint64_t)(state.duration * 100)) * 31 + (uint64_t)(state.volume * 100);
    }
    return sum;
}

RIG_TEST(from_any_snapshot_the_run_goes_on_as_the_straight_one_did) {
    Audio *audio = rig->engine->modules.audio;
    Bytes files[2] = {0};
    Error error;
    for (int i = 0; i < 2; i++) {
        write_tone("a.wav", i ? 22050 : 8000, i ? 0.1 : 0.3, 440, 0.5);
        assert_true(disk_read("a.wav", &files[i], &error));
    }
    audio_step(audio); // Nobody listens.

    Game game = {.dice = 1}, games[STEPS / SNAPSHOT_EVERY];
    Snapshot *snapshots[COUNT_OF(games)];
    uint64_t straight[STEPS];
    for (int step = 0; step < STEPS; step++) {
        if (step % SNAPSHOT_EVERY == 0) {
            snapshots[step / SNAPSHOT_EVERY] = snapshot_take(NULL);
            games[step / SNAPSHOT_EVERY] = game;
        }
        straight[step] = play_step(audio, &game, files);
    }

    Game jumper = {.dice = 2};
    for (int jump = 0; jump < 60; jump++) {
        int index = (int)roll(&jumper, COUNT_OF(games)), first = index * SNAPSHOT_EVERY;
        snapshot_restore(snapshots[index]);
        game = games[index];
        for (int step = first; step < MIN(first + 100, STEPS); step++) {
            assert_int_equal(play_step(audio, &game, files), straight[step]);
        }
        game.dice = (uint64_t)jump; // A future that is thrown away, and this one is heard.
        for (int step = 0; step < 20; step++) {
            take(rig, BLOCK_SAMPLES);
            play_step(audio, &game, files);
        }
        audio_set_muted(audio, true);
        audio_step(audio);
        audio_set_muted(audio, false);
    }
    for (size_t i = 0; i < COUNT_OF(snapshots); i++) snapshot_free(snapshots[i]);
    for (int i = 0; i < 2; i++) array_free(&files[i]);
}

RIG_TEST(winding_is_silent_and_music_and_loops_then_go_on_from_that_moment) {
    Audio *audio = rig->engine->modules.audio;
    write_tone("tone.wav", 44100, 3, 7, 0.25);
    write_tone("under.wav", MIX_RATE, 1, 0, -0.5);
    run(rig, "song, hum = music_load('tone.wav'), sound_load('tone.wav') "
             "music_play(song, true) sound_play(hum, 1, 1, {loop = true})");
    listen(rig, 1);
    Snapshot *snapshot = snapshot_take(NULL);
    MusicState then = audio_music_state(audio, 0);
    run(rig, "music_unload(song) sound_unload(hum) audio_bus_create('later') "
             "sound_play(sound_load('under.wav'), 1, 1, {bus = 'later', fade = 0.1, loop = true})");
    listen(rig, 0.5);
    assert_near(array_last(&rig->heard).left, -0.5, EXACT);

    audio_set_muted(audio, true);
    snapshot_restore(snapshot);
    snapshot_free(snapshot);
    assert_int_equal(audio_music_state(audio, 0).position, then.position);
    for (int step = 1; step < STEPS_PER_SECOND; step++) { // Run again up to the second's end.
        take(rig, MIX_RATE / STEPS_PER_SECOND);
        audio_step(audio);
    }
    take(rig, MIX_RATE / STEPS_PER_SECOND);
    audio_set_muted(audio, false);
    audio_step(audio);
    listen(rig, 2);

    // They are heard half a second later than at first, which turns 7 Hz upside down.
    assert_below(distance_from_tone(rig, 1.52, 2.5, 0, 0), 0);
    assert_below(distance_from_tone(rig, 2.505, 4.5, 7, -0.5), 0.001);
    assert_below(largest_jump(rig), NO_CLICK);
}

RIG_TEST(a_restore_undoes_the_silence_of_the_error_screen) {
    Audio *audio = rig->engine->modules.audio;
    write_tone("flat.wav", MIX_RATE, 1, 0, 0.5);
    level_after(rig, "music_play(music_load('flat.wav'), true)", SETTLE);
    Snapshot *snapshot = snapshot_take(NULL);
    audio_silence(audio);
    assert_near(level_after(rig, "", SETTLE).left, 0, 0);
    audio_set_muted(audio, true);
    snapshot_restore(snapshot);
    audio_set_muted(audio, false);
    assert_near(level_after(rig, "", SETTLE).left, 0.5, EXACT);
    assert_below(largest_jump(rig), NO_CLICK);
    snapshot_free(snapshot);
}

RIG_TEST(a_clip_lasts_as_long_as_a_snapshot_or_the_mixer_has_it) {
    Audio *audio = rig->engine->modules.audio;
    write_tone("flat.wav", MIX_RATE, 1, 0, 0.5);
    Snapshot *before = snapshot_take(NULL);
    level_after(rig, "sound_play(sound_load('flat.wav'))", SETTLE);
    Shared *clip = &audio_asset(audio, (Handle){0, 1})->clip->shared;
    shared_retain(clip);
    Snapshot *after = snapshot_take(NULL);

    audio_set_muted(audio, true);
    snapshot_restore(before);
    assert_int_equal(clip->users, 3);
    snapshot_free(after);
    assert_int_equal(clip->users, 2);
    listen(rig, SETTLE);
    assert_int_equal(clip->users, 1);
    shared_release(clip);
    snapshot_free(before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_RIG(from_any_snapshot_the_run_goes_on_as_the_straight_one_did),
        WITH_RIG(winding_is_silent_and_music_and_loops_then_go_on_from_that_moment),
        WITH_RIG(a_restore_undoes_the_silence_of_the_error_screen),
        WITH_RIG(a_clip_lasts_as_long_as_a_snapshot_or_the_mixer_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
