// Jobs that wait while nobody is watching. Most are never done, since a later one wipes what they
// would paint before anything has read it. All zero is a backlog in which nothing waits.
#pragma once
#include "render/job.h"

// A job, or one of two things that must keep their place among the jobs.
typedef struct {
    Job job;           // It owns its queue.
    Shared *held;      // What earlier jobs may name.
    Render *preserves; // Its last frame is composited here, before a later job spoils the layers.
    size_t bytes;
} Errand;

typedef struct {
    bool collecting;
    ARRAY(Errand) errands;
    size_t bytes, bytes_when_weeded;
    bool needs_frame; // The latest frame to be preserved is still the last.
} Backlog;

// Does the job, or keeps a copy of it if the backlog is collecting.
void backlog_submit(Backend *backend, const Job *job);

// The same for frame_flatten.
void backlog_preserve_frame(Render *render);

// Keeps a picture or a font of about that size alive for the jobs that wait.
void backlog_hold(Backend *backend, Shared *shared, size_t bytes);

// Brings every canvas and uniform up to date. It must precede reading them, and freeing anything
// that a job may name and that is not held.
void backlog_flush(Backend *backend);

// Forgets the jobs, without looking at what they name.
void backlog_discard(Backend *backend);
