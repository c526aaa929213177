// The contents of one sound file. A sound's clip is decoded once; a music track's keeps the file,
// and each voice that plays it decodes a little at a time through a Stream.
#pragma once
#include "audio/decoder.h"

enum { CLIP_MAX_MEGABYTES = 256 };

typedef struct Clip {
    SoundShape shape;
    Frame *frames; // NULL if it is streamed.
    void *file;    // NULL if it is not.
    size_t file_size;
} Clip;

// Returns NULL and gives the cause if the file is refused.
Clip *clip_create(Span file, bool streamed, Error *error);
void clip_destroy(Clip *clip);

// A run of frames, of which the first has the number `first`.
typedef struct {
    const Frame *frames;
    int64_t first, count;
} Excerpt;

typedef struct Stream Stream;

// The clip must outlive the stream. If it loops, its frames are numbered on past its length.
Stream *stream_create(const Clip *clip, bool looping);
void stream_destroy(Stream *stream);

// Gives the frames from `first` up to `end`, or as near to them as the clip goes. `first` must
// never decrease. The result lasts until the next call.
Excerpt stream_read(Stream *stream, int64_t first, int64_t end);
