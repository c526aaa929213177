#include "gate/replay.h"

#include "base/hash.h"

#include <zlib.h>

#define MAGIC "AnchorReplay"

void history_add(StateHistory *history, const uint64_t parts[PART_COUNT]) {
    for (int part = 0; part < PART_COUNT; part++) {
        history->hashes[part] = hash_integer(history->hashes[part], parts[part]);
        array_push(&history->trail, (uint8_t)history->hashes[part]);
    }
}

bool history_differs(const StateHistory *run, const StateHistory *recorded, StatePart part) {
    size_t length = run->trail.count;
    if (length == 0 || length > recorded->trail.count) return false;
    size_t place = length - PART_COUNT + part;
    return run->trail.items[place] != recorded->trail.items[place] ||
           (length == recorded->trail.count && run->hashes[part] != recorded->hashes[part]);
}

void replay_encode(const Replay *replay, Bytes *file) {
    Bytes body = {0};
    bytes_put_unsigned(&body, replay->simulation_version);
    bytes_put_fixed(&body, replay->code_hash, 8);
    bytes_put_unsigned(&body, (uint64_t)replay->steps);
    for (int i = 0; i < PART_COUNT; i++) bytes_put_fixed(&body, replay->history.hashes[i], 8);
    bytes_put_span(&body, bytes_span(&replay->history.trail));
    bytes_put_unsigned(&body, GATE_KIND_COUNT);
    for (int kind = 0; kind < GATE_KIND_COUNT; kind++) {
        bytes_put_span(&body, bytes_span(&replay->tape.streams[kind]));
    }

    bytes_append(file, MAGIC, strlen(MAGIC));
    bytes_put_fixed(file, REPLAY_FORMAT_VERSION, 2);
    bytes_put_fixed(file, body.count, 4);
    uLongf size = compressBound(body.count);
    array_reserve(file, file->count + size);
    compress(file->items + file->count, &size, body.items, body.count);
    file->count += size;
    array_free(&body);
}

static void read_bytes(Reader *reader, Bytes *bytes) {
    Span span = reader_span(reader);
    bytes_append(bytes, span.data, span.size);
}

static bool decode_body(Span body, Replay *replay) {
    Reader reader = {body, false};
    replay->simulation_version = reader_unsigned(&reader);
    replay->code_hash = reader_fixed(&reader, 8);
    uint64_t steps = reader_unsigned(&reader);
    replay->steps = (int64_t)steps;
    for (int i = 0; i < PART_COUNT; i++) replay->history.hashes[i] = reader_fixed(&reader, 8);
    read_bytes(&reader, &replay->history.trail);
    uint64_t kinds = reader_unsigned(&reader);
    for (uint64_t kind = 0; kind < kinds && !reader.failed; kind++) {
        if (kind < GATE_KIND_COUNT)
            read_bytes(&reader, &replay->tape.streams[kind]);
        else
            reader_span(&reader);
    }
    return !reader.failed && !reader.rest.size && steps <= MAX_REPLAY_STEPS &&
           replay->history.trail.count % PART_COUNT == 0;
}

bool replay_decode(Span file, Replay *replay, Error *error) {
    *replay = (Replay){0};
    Reader reader = {file, false};
    Span magic = reader_take(&reader, strlen(MAGIC));
    if (reader.failed || memcmp(magic.data, MAGIC, magic.size) != 0) {
        return fail(error, "it is not an Anchor replay");
    }
    int version = (int)reader_fixed(&reader, 2);
    if (version > REPLAY_FORMAT_VERSION) {
        return fail(error, "it has format %d, from a newer Anchor; this one reads up to %d",
                    version, REPLAY_FORMAT_VERSION);
    }
    uint64_t size = reader_fixed(&reader, 4);
    uint8_t *body = size <= 2 * (uint64_t)MAX_REPLAY_SIZE ? NEW_ARRAY(uint8_t, size) : NULL;
    uLongf unpacked = (uLongf)size;
    uLong packed = reader.rest.size;
    bool whole = body && version > 0 && !reader.failed &&
                 uncompress2(body, &unpacked, reader.rest.data, &packed) == Z_OK &&
                 unpacked == size && packed == reader.rest.size &&
                 decode_body((Span){body, unpacked}, replay);
    free(body);
    if (!whole) replay_free(replay);
    return whole || fail(error, "it is damaged or cut short");
}

void replay_free(Replay *replay) {
    array_free(&replay->history.trail);
    tape_free(&replay->tape);
}
