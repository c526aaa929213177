#include "audio/mixer.h"

#include "audio/lowpass.h"
#include "audio/sounding.h"

#include <miniaudio.h>
#include <stdatomic.h>

// The limiter lets go by 6 dB in about 70 ms.
#define LIMITER_RELEASE 0.9998f

// Tracks that start further apart than this, as with a load between them, do not belong together.
enum { MOST_LATE_BLOCKS = MIX_RATE / 10 / BLOCK_SAMPLES };

enum { NO_CUE = -1 };

typedef ARRAY(Sounding *) SoundingList;

struct Mixer {
    atomic_bool asked;

    // The main thread's own.
    bool following, muted;
    int64_t cue;          // The block at which the first track since the last report started.
    SoundingList rubbish; // On its way from the lock to being freed.

    // Under the lock. Only the main thread adds or removes a sounding.
    ma_mutex lock;
    SoundingList soundings;
    Desk desk;
    ARRAY(Lowpass) filters; // By bus. A restore may leave more than the desk has.
    int64_t blocks;

    // The listener's own.
    Sample block[BLOCK_SAMPLES];
    size_t unsent;  // How many samples at the end of the block are still to be taken.
    float overload; // What the limiter divides by; 1 unless the mix has been too loud.
};

Mixer *mixer_create(void) {
    Mixer *mixer = NEW(Mixer);
    ma_mutex_init(&mixer->lock);
    mixer->overload = 1;
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    array_each (sounding, &mixer->soundings) sounding_destroy(*sounding);
    array_free(&mixer->soundings);
    array_free(&mixer->rubbish);
    array_free(&mixer->desk.faders);
    array_free(&mixer->filters);
    ma_mutex_uninit(&mixer->lock);
    free(mixer);
}

// Turns the mix down where it would clip, and leaves a quieter one exactly as it is.
static void limit(Mixer *mixer) {
    for (Sample *sample = mixer->block; sample < mixer->block + BLOCK_SAMPLES; sample++) {
        float peak = MAX(fabsf(sample->left), fabsf(sample->right));
        float eased = MAX(mixer->overload * LIMITER_RELEASE, 1);
        mixer->overload = MAX(peak, eased);
        *sample = (Sample){sample->left / mixer->overload, sample->right / mixer->overload};
    }
}

static double openness_of(const Mixer *mixer, int bus) {
    size_t fader = (size_t)bus_filter_fader(bus);
    return fader < mixer->desk.faders.count ? mixer->desk.faders.items[fader].value : 1;
}

static bool is_filtered(const Mixer *mixer, int bus) {
    return bus != NO_BUS && (mixer->filters.items[bus].closure > 0 || openness_of(mixer, bus) < 1);
}

// Adds the voices that pass one bus's filter, or with NO_BUS those that pass none.
static void mix_voices(Mixer *mixer, int bus, Sample *block) {
    array_each (item, &mixer->soundings) {
        const Voice *voice = &(*item)->voice;
        if (voice->progress.finished) continue;
        if (bus == NO_BUS ? is_filtered(mixer, voice->filter) : voice->filter != bus) continue;
        sounding_mix(*item, &mixer->desk, block);
    }
}

static void mix_buses(Mixer *mixer) {
    mix_voices(mixer, NO_BUS, mixer->block);
    for (int bus = 0; (size_t)bus < mixer->filters.count; bus++) {
        if (!is_filtered(mixer, bus)) continue;
        Sample block[BLOCK_SAMPLES] = {0};
        mix_voices(mixer, bus, block);
        lowpass_add(&mixer->filters.items[bus], openness_of(mixer, bus), block, mixer->block);
    }
}

static void mix_block(Mixer *mixer) {
    memset(mixer->block, 0, sizeof mixer->block);
    Sounding *lent = NULL;

    ma_mutex_lock(&mixer->lock);
    mixer->blocks++;
    desk_advance(&mixer->desk);
    mix_buses(mixer);
    array_each (item, &mixer->soundings) {
        Sounding *sounding = *item;
        sounding->lent = sounding->stream && !sounding->voice.progress.finished;
        if (sounding->lent) sounding->next_lent = lent, lent = sounding;
    }
    ma_mutex_unlock(&mixer->lock);

    // Only this thread writes the position of a sounding that has begun.
    for (; lent; lent = lent->next_lent) sounding_decode(lent, lent->voice.progress.position);
    limit(mixer);
}

void mixer_take(Mixer *mixer, Sample *samples, size_t count) {
    mixer->asked = true;
    while (count > 0) {
        if (mixer->unsent == 0) {
            mix_block(mixer);
            mixer->unsent = BLOCK_SAMPLES;
        }
        size_t taken = MIN(count, mixer->unsent);
        memcpy(samples, mixer->block + BLOCK_SAMPLES - mixer->unsent, taken * sizeof *samples);
        samples += taken, count -= taken, mixer->unsent -= taken;
    }
}

bool mixer_was_asked(Mixer *mixer) {
    return atomic_exchange(&mixer->asked, false);
}

bool mixer_is_muted(const Mixer *mixer) {
    return mixer->muted;
}

void mixer_set_muted(Mixer *mixer, bool muted) {
    mixer->muted = muted;
    if (muted) mixer_let_go(mixer, true);
}

// Under the lock, so that the listener allocates nothing.
static void add_filters(Mixer *mixer) {
    while ((size_t)bus_volume_fader((int)mixer->filters.count) < mixer->desk.faders.count) {
        array_push(&mixer->filters, (Lowpass){0});
    }
}

void mixer_follow(Mixer *mixer, const Desk *desk) {
    ASSERT(!mixer->following && !mixer->muted);
    mixer->following = true;
    mixer->cue = NO_CUE;
    ma_mutex_lock(&mixer->lock);
    desk_copy(&mixer->desk, desk);
    add_filters(mixer);
    ma_mutex_unlock(&mixer->lock);
}

bool mixer_is_following(const Mixer *mixer) {
    return mixer->following;
}

static void dismiss(Mixer *mixer, Sounding *sounding, bool fade) {
    Voice *voice = &sounding->voice;
    voice_detach(voice, &mixer->desk); // The desk of an earlier moment may lack its bus.
    voice_change(voice, (VoiceChange){.kind = CHANGE_STOP}, &mixer->desk);
    voice->id = NO_VOICE;
    voice->progress.finished |= !fade || !sounding->begun;
}

void mixer_let_go(Mixer *mixer, bool fade) {
    if (!mixer->following) return;
    mixer->following = false;
    ma_mutex_lock(&mixer->lock);
    array_each (sounding, &mixer->soundings) dismiss(mixer, *sounding, fade);
    ma_mutex_unlock(&mixer->lock);
}

bool mixer_sweep(Mixer *mixer) {
    if (!mixer->soundings.count) return false;
    array_reserve(&mixer->rubbish, mixer->soundings.count);
    size_t kept = 0;
    bool audible = false;
    ma_mutex_lock(&mixer->lock);
    array_each (item, &mixer->soundings) {
        Sounding *sounding = *item;
        audible |= !sounding->voice.progress.finished;
        if (sounding->voice.id == NO_VOICE && sounding->voice.progress.finished && !sounding->lent)
            array_push(&mixer->rubbish, sounding);
        else
            mixer->soundings.items[kept++] = sounding;
    }
    mixer->soundings.count = kept;
    ma_mutex_unlock(&mixer->lock);
    while (mixer->rubbish.count) sounding_destroy(array_pop(&mixer->rubbish));
    return audible;
}

// Opening a track takes long enough for the listener to get ahead of it. This skips what the track
// has missed since the cue, and returns with the lock held.
static void lock_on_cue(Mixer *mixer, Sounding *sounding) {
    ma_mutex_lock(&mixer->lock);
    if (mixer->cue == NO_CUE || mixer->blocks - mixer->cue > MOST_LATE_BLOCKS) {
        mixer->cue = mixer->blocks;
    }
    int64_t reached = mixer->cue;
    while (reached < mixer->blocks && mixer->blocks - mixer->cue <= MOST_LATE_BLOCKS) {
        for (; reached < mixer->blocks; reached++) voice_advance(&sounding->voice);
        ma_mutex_unlock(&mixer->lock);
        sounding_decode(sounding, sounding->voice.progress.position);
        ma_mutex_lock(&mixer->lock);
    }
}

void mixer_start(Mixer *mixer, const Voice *voice) {
    if (!mixer->following || voice->progress.finished || voice->paused) return;
    Sounding *sounding = sounding_create(voice);
    if (voice->is_music)
        lock_on_cue(mixer, sounding);
    else
        ma_mutex_lock(&mixer->lock);
    array_push(&mixer->soundings, sounding);
    ma_mutex_unlock(&mixer->lock);
}

// The list and the ids change only on this thread, so reading them needs no lock.
static Sounding **find_copy(const Mixer *mixer, const Voice *voice) {
    if (!mixer->following) return NULL;
    array_each (sounding, &mixer->soundings) {
        const Voice *copy = &(*sounding)->voice;
        if (copy->id == voice->id && copy->is_music == voice->is_music) return sounding;
    }
    return NULL;
}

void mixer_change(Mixer *mixer, const Voice *voice, VoiceChange change) {
    Sounding **sounding = find_copy(mixer, voice);
    if (!sounding) return;
    ma_mutex_lock(&mixer->lock);
    voice_change(&(*sounding)->voice, change, &mixer->desk);
    ma_mutex_unlock(&mixer->lock);
}

void mixer_dismiss(Mixer *mixer, const Voice *voice) {
    Sounding **item = find_copy(mixer, voice);
    if (!item) return;
    Sounding *sounding = *item;
    ma_mutex_lock(&mixer->lock);
    dismiss(mixer, sounding, true);
    bool unheard = !sounding->begun; // A burst of sounds must not pile up until a step.
    if (unheard) array_remove(&mixer->soundings, item - mixer->soundings.items);
    ma_mutex_unlock(&mixer->lock);
    if (unheard) sounding_destroy(sounding);
}

void mixer_aim(Mixer *mixer, int fader, float target, float seconds) {
    if (!mixer->following) return;
    ma_mutex_lock(&mixer->lock);
    desk_aim(&mixer->desk, fader, target, seconds);
    add_filters(mixer);
    ma_mutex_unlock(&mixer->lock);
}

void mixer_set_pitch(Mixer *mixer, float pitch) {
    if (!mixer->following) return;
    ma_mutex_lock(&mixer->lock);
    mixer->desk.pitch = pitch;
    array_each (sounding, &mixer->soundings) voice_tune(&(*sounding)->voice, &mixer->desk);
    ma_mutex_unlock(&mixer->lock);
}

void mixer_set_ear(Mixer *mixer, Ear ear) {
    if (!mixer->following) return;
    ma_mutex_lock(&mixer->lock);
    mixer->desk.ear = ear;
    ma_mutex_unlock(&mixer->lock);
}

void mixer_report(Mixer *mixer, Desk *desk, VoiceList *sounds, VoiceList *tracks) {
    if (!mixer->following) return;
    mixer->cue = NO_CUE;
    ma_mutex_lock(&mixer->lock);
    desk_copy(desk, &mixer->desk);
    array_each (sounding, &mixer->soundings) {
        Voice *copy = &(*sounding)->voice;
        if (copy->id == NO_VOICE) continue;
        Voice *original = voice_find(copy->is_music ? tracks : sounds, copy->id);
        ASSERT(original && original->clip == copy->clip); // Or a restore was not muted.
        if (original) original->progress = copy->progress;
        if (copy->progress.finished) copy->id = NO_VOICE;
    }
    ma_mutex_unlock(&mixer->lock);
}
