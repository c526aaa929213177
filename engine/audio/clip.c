#include "audio/clip.h"

#include "base/array.h"

// Looping anything shorter would keep the mixer busy with rewinding its decoder.
enum { SHORTEST_STREAM = 1024 };

struct Stream {
    const Clip *clip;
    bool looping;
    Decoder *decoder; // Opened by the first read, which never comes if nobody is listening.
    ARRAY(Frame) frames;
    int64_t first;
};

static bool decode_whole(Clip *clip, Span file, Error *error) {
    if (clip->shape.length > (int64_t)(((size_t)CLIP_MAX_MEGABYTES << 20) / sizeof(Frame))) {
        return fail(error, "it is too long, at over %d MB when decoded; use music_load",
                    CLIP_MAX_MEGABYTES);
    }
    clip->frames = NEW_ARRAY(Frame, (size_t)clip->shape.length + 1);
    Decoder *decoder = decoder_open(file, clip->shape);
    bool whole = decoder_read(decoder, 0, clip->shape.length, clip->frames);
    decoder_close(decoder);
    return whole || fail(error, "it is damaged");
}

Clip *clip_create(Span file, bool streamed, Error *error) {
    Clip *clip = NEW(Clip);
    bool ok = decoder_inspect(file, &clip->shape, error);
    if (ok && streamed && clip->shape.length >= SHORTEST_STREAM) {
        clip->file = memory_copy(file.data, file.size);
        clip->file_size = file.size;
        return clip;
    }
    if (ok && decode_whole(clip, file, error)) return clip;
    clip_destroy(clip);
    return NULL;
}

void clip_destroy(Clip *clip) {
    free(clip->frames);
    free(clip->file);
    free(clip);
}

Stream *stream_create(const Clip *clip, bool looping) {
    Stream *stream = NEW(Stream);
    stream->clip = clip;
    stream->looping = looping;
    return stream;
}

void stream_destroy(Stream *stream) {
    if (stream->decoder) decoder_close(stream->decoder);
    array_free(&stream->frames);
    free(stream);
}

static void drop_before(Stream *stream, int64_t first) {
    size_t dropped = (size_t)MIN(first - stream->first, (int64_t)stream->frames.count);
    stream->frames.count -= dropped;
    memmove(stream->frames.items, stream->frames.items + dropped,
            stream->frames.count * sizeof(Frame));
    stream->first = first;
}

Excerpt stream_read(Stream *stream, int64_t first, int64_t end) {
    const Clip *clip = stream->clip;
    int64_t length = clip->shape.length;
    if (!stream->decoder) {
        stream->decoder = decoder_open((Span){clip->file, clip->file_size}, clip->shape);
    }
    if (!stream->looping) first = MIN(first, length - 1), end = MIN(end, length);
    first = MAX(first, 0);
    array_reserve(&stream->frames, (size_t)(end - first));
    drop_before(stream, first);

    for (int64_t next; (next = first + (int64_t)stream->frames.count) < end;) {
        int64_t count = MIN(end - next, length - next % length);
        decoder_read(stream->decoder, next % length, count,
                     stream->frames.items + stream->frames.count);
        stream->frames.count += (size_t)count;
    }
    return (Excerpt){stream->frames.items, first, (int64_t)stream->frames.count};
}
