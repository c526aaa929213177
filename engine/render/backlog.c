#include "render/backlog.h"

#include "render/frame.h"
#include "render/state.h"

enum {
    // The backlog is weeded whenever it has doubled and grown by this, so it stays in the cache.
    GROWTH = 256 << 10,
    // It is done if more than this remains, so that no read waits long.
    MOST_BYTES = 16 << 20,
    MOST_PAINTINGS = 500,
};

static void want_sources(const Job *job) {
    if (job->source) job->source->wanted = true;
    queue_each_waiting (command, &job->queue) {
        Canvas *source = canvas_read_by(job->target->backend, command);
        if (source) source->wanted = true;
    }
}

// Uniforms outlast the pixels that they were set for.
static void strip_to_uniforms(Job *job) {
    bool sets_any = false;
    queue_each_waiting (command, &job->queue) {
        sets_any |= command->type == COMMAND_UNIFORM || command->type == COMMAND_SAMPLER;
    }
    array_free(&job->queue.instances);
    array_free(&job->queue.edges);
    if (!sets_any) array_free(&job->queue.commands);
    *job = (Job){.type = JOB_UNIFORMS, .queue = job->queue};
}

static void want_all(Backend *backend) {
    array_each (canvas, &backend->canvases) (*canvas)->wanted = true;
}

// Goes backwards from the end, where every canvas is wanted.
static void strip_unwanted(Backend *backend) {
    Backlog *backlog = &backend->backlog;
    bool needs_frame = backlog->needs_frame;
    want_all(backend);
    for (size_t i = backlog->errands.count; i-- > 0;) {
        Errand *errand = &backlog->errands.items[i];
        Job *job = &errand->job;
        if (errand->preserves && needs_frame) {
            want_all(backend);
            needs_frame = false;
        } else if (!job->target) {
            errand->preserves = NULL;
        } else if (!job->target->wanted) {
            strip_to_uniforms(job);
            errand->bytes = queue_bytes(&job->queue);
        } else if (job->type == JOB_CLEAR) {
            job->target->wanted = false;
        } else {
            want_sources(job);
        }
    }
}

// Returns how many of the jobs that remain paint something.
static int weed(Backend *backend) {
    Backlog *backlog = &backend->backlog;
    strip_unwanted(backend);
    size_t kept = 0;
    int paintings = 0;
    backlog->bytes = 0;
    array_each (errand, &backlog->errands) {
        const Job *job = &errand->job;
        paintings += job->target && job->type != JOB_CLEAR;
        if (job->target || job->queue.commands.count || errand->preserves ||
            (errand->held && paintings)) {
            backlog->bytes += sizeof *errand + errand->bytes;
            backlog->errands.items[kept++] = *errand;
        } else if (errand->held) {
            shared_release(errand->held);
        }
    }
    backlog->errands.count = kept;
    backlog->bytes_when_weeded = backlog->bytes;
    return paintings;
}

static void add(Backend *backend, Errand errand) {
    Backlog *backlog = &backend->backlog;
    array_push(&backlog->errands, errand);
    backlog->bytes += sizeof errand + errand.bytes;
    if (backlog->bytes < 2 * backlog->bytes_when_weeded + GROWTH) return;
    if (weed(backend) > MOST_PAINTINGS || backlog->bytes > MOST_BYTES) backlog_flush(backend);
}

void backlog_submit(Backend *backend, const Job *job) {
    if (!backend->backlog.collecting) {
        job_run(job);
        return;
    }
    Errand errand = {*job, .bytes = queue_bytes(&job->queue)};
    errand.job.queue = (Queue){0};
    queue_copy(&errand.job.queue, &job->queue);
    add(backend, errand);
}

void backlog_preserve_frame(Render *render) {
    if (!render->backend->backlog.errands.count) {
        frame_flatten(render);
        return;
    }
    render->backend->backlog.needs_frame = true;
    add(render->backend, (Errand){.preserves = render});
}

void backlog_hold(Backend *backend, Shared *shared, size_t bytes) {
    if (!backend->backlog.errands.count) return;
    shared_retain(shared);
    add(backend, (Errand){.held = shared, .bytes = bytes});
}

void backlog_flush(Backend *backend) {
    if (!backend->backlog.errands.count) return;
    weed(backend);
    array_each (errand, &backend->backlog.errands) {
        if (errand->preserves) {
            frame_flatten(errand->preserves);
        } else if (!errand->held) {
            job_run(&errand->job);
        }
    }
    backlog_discard(backend);
}

void backlog_discard(Backend *backend) {
    Backlog *backlog = &backend->backlog;
    array_each (errand, &backlog->errands) {
        queue_free(&errand->job.queue);
        if (errand->held) shared_release(errand->held);
    }
    array_free(&backlog->errands);
    *backlog = (Backlog){.collecting = backlog->collecting};
}
