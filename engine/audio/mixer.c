// Adding the voices together.
#include "audio/state.h"

// The limiter lets go by 6 dB in about 70 ms.
#define LIMITER_RELEASE 0.9998f

// Turns the mix down where it would clip, and leaves a quieter one exactly as it is.
static void limit(Audio *audio, Sample *block) {
    for (Sample *sample = block; sample < block + BLOCK_FRAMES; sample++) {
        float peak = MAX(fabsf(sample->left), fabsf(sample->right));
        float eased = MAX(audio->overload * LIMITER_RELEASE, 1);
        audio->overload = MAX(peak, eased);
        *sample = (Sample){sample->left / audio->overload, sample->right / audio->overload};
    }
}

void mix_block(Audio *audio, Sample *block) {
    for (int i = 0; i < MASTER_COUNT; i++) ramp_advance(&audio->masters[i]);
    for (int i = 0; i < MUSIC_CHANNEL_COUNT; i++) ramp_advance(&audio->channels[i].volume);
    array_each (bus, &audio->buses) ramp_advance(bus);
    if (block) memset(block, 0, BLOCK_FRAMES * sizeof *block);

    double sounds = audio->masters[MASTER_ALL].value * audio->masters[MASTER_SOUNDS].value;
    array_each (voice, &audio->sounds) {
        int bus = (*voice)->bus;
        voice_mix(*voice, bus == NO_BUS ? sounds : sounds * audio->buses.items[bus].value, block);
    }
    double music = audio->masters[MASTER_ALL].value * audio->masters[MASTER_MUSIC].value;
    array_each (voice, &audio->tracks) {
        voice_mix(*voice, music * music_channel_volume(audio, *voice), block);
    }
    if (block) limit(audio, block);
}

void audio_mix(Audio *audio, Sample *samples, size_t count) {
    while (count > 0) {
        if (audio->unsent == 0) {
            output_lock(audio->output); // For one block only, so that the game never waits long.
            audio->was_asked = true;
            mix_block(audio, audio->block);
            output_unlock(audio->output);
            audio->unsent = BLOCK_FRAMES;
        }
        size_t taken = MIN(count, audio->unsent);
        memcpy(samples, audio->block + BLOCK_FRAMES - audio->unsent, taken * sizeof *samples);
        samples += taken, count -= taken, audio->unsent -= taken;
    }
}

static void aim_locked(Audio *audio, Ramp *ramp, float target, float fade) {
    output_lock(audio->output);
    ramp_aim(ramp, target, fade);
    output_unlock(audio->output);
}

void audio_set_master_volume(Audio *audio, Master master, float volume, float fade) {
    aim_locked(audio, &audio->masters[master], volume, fade);
}

void audio_set_music_volume(Audio *audio, int channel, float volume, float fade) {
    aim_locked(audio, &audio->channels[channel].volume, volume, fade);
}

void audio_set_master_pitch(Audio *audio, float pitch) {
    output_lock(audio->output);
    audio->master_pitch = pitch;
    array_each (voice, &audio->sounds) voice_tune(*voice, pitch);
    array_each (voice, &audio->tracks) voice_tune(*voice, pitch);
    output_unlock(audio->output);
}

void audio_add_bus(Audio *audio, const char *name) {
    if ((size_t)names_add(&audio->bus_names, name) < audio->buses.count) return;
    output_lock(audio->output);
    array_push(&audio->buses, ramp_at(1));
    output_unlock(audio->output);
}

const Names *audio_bus_names(const Audio *audio) {
    return &audio->bus_names;
}

void audio_set_bus_volume(Audio *audio, int bus, float volume, float fade) {
    aim_locked(audio, &audio->buses.items[bus], volume, fade);
}

float audio_bus_volume(const Audio *audio, int bus) {
    return audio->buses.items[bus].target;
}
