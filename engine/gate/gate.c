// An entry of a stream is: steps since the entry before, the turn within its step, and the value,
// which is a span or the difference from the integer before.
#include "gate/gate.h"

#include "gate/event_coding.h"

typedef struct {
    int64_t step; // Of the entry that set the value.
    int64_t integer;
    Bytes span;
} Latest;

typedef struct {
    uint64_t turn;
    Latest recorded, played;
    Reader playback;
} Channel;

struct Gate {
    Tape tape;
    size_t room;
    bool full, replaying, bypass;
    int64_t step;
    Channel channels[GATE_KIND_COUNT];
    EventCoder coder;
    Bytes encoded_events;
};

void tape_free(Tape *tape) {
    for (int kind = 0; kind < GATE_KIND_COUNT; kind++) array_free(&tape->streams[kind]);
}

Gate *gate_create(size_t limit) {
    Gate *gate = NEW(Gate);
    gate->room = limit;
    return gate;
}

void gate_destroy(Gate *gate) {
    for (int kind = 0; kind < GATE_KIND_COUNT; kind++) {
        array_free(&gate->channels[kind].recorded.span);
        array_free(&gate->channels[kind].played.span);
    }
    array_free(&gate->encoded_events);
    tape_free(&gate->tape);
    free(gate);
}

bool gate_is_replaying(const Gate *gate) {
    return gate->replaying && !gate->bypass;
}

// Moves past the head of the next entry, if that entry's moment has come.
static bool take_due_entry(const Gate *gate, Channel *channel) {
    Reader ahead = channel->playback;
    uint64_t step = (uint64_t)channel->played.step + reader_unsigned(&ahead);
    uint64_t turn = reader_unsigned(&ahead), now = (uint64_t)gate->step;
    if (ahead.failed || step > now || (step == now && turn > channel->turn)) return false;
    channel->playback = ahead;
    channel->played.step = (int64_t)step;
    return true;
}

// Writes the head of an entry and returns its stream, or NULL if there is no room for it.
static Bytes *begin_entry(Gate *gate, GateKind kind, size_t value_size) {
    enum { LARGEST_HEAD = 32 };
    if (value_size + LARGEST_HEAD > gate->room) gate->full = true;
    if (gate->full) return NULL;
    Channel *channel = &gate->channels[kind];
    Bytes *stream = &gate->tape.streams[kind];
    size_t before = stream->count;
    bytes_put_unsigned(stream, (uint64_t)(gate->step - channel->recorded.step));
    bytes_put_unsigned(stream, channel->turn);
    channel->recorded.step = gate->step;
    gate->room -= stream->count - before + value_size + 2; // Two for a usual integer or size.
    return stream;
}

static void store(Bytes *bytes, Span span) {
    bytes->count = 0;
    bytes_append(bytes, span.data, span.size);
}

int64_t gate_integer(Gate *gate, GateKind kind, int64_t live) {
    if (gate->bypass) return live;
    Channel *channel = &gate->channels[kind];
    while (gate->replaying && take_due_entry(gate, channel)) {
        uint64_t change = (uint64_t)reader_signed(&channel->playback);
        channel->played.integer = (int64_t)((uint64_t)channel->played.integer + change);
    }
    int64_t value = gate->replaying ? channel->played.integer : live;
    uint64_t change = (uint64_t)value - (uint64_t)channel->recorded.integer;
    Bytes *stream = change ? begin_entry(gate, kind, 0) : NULL;
    if (stream) bytes_put_signed(stream, (int64_t)change);
    channel->recorded.integer = value;
    channel->turn++;
    return value;
}

Span gate_span(Gate *gate, GateKind kind, Span live) {
    if (gate->bypass) return live;
    Channel *channel = &gate->channels[kind];
    while (gate->replaying && take_due_entry(gate, channel)) {
        store(&channel->played.span, reader_span(&channel->playback));
    }
    Span value = gate->replaying ? bytes_span(&channel->played.span) : live;
    Bytes *latest = &channel->recorded.span;
    if (value.size != latest->count ||
        (value.size && memcmp(value.data, latest->items, value.size) != 0)) {
        Bytes *stream = begin_entry(gate, kind, value.size);
        if (stream) bytes_put_span(stream, value);
        store(latest, value);
    }
    channel->turn++;
    return latest->count ? bytes_span(latest) : (Span){"", 0};
}

void gate_events(Gate *gate, EventList *events) {
    gate->encoded_events.count = 0;
    EventCoder encoder = gate->coder; // Only the events that pass move the coder on.
    events_encode(&encoder, events, &gate->encoded_events);
    events->count = 0;
    Span passed = gate_span(gate, GATE_INPUT, bytes_span(&gate->encoded_events));
    events_decode(&gate->coder, passed, events);
}

void gate_set_step(Gate *gate, int64_t step) {
    gate->step = step;
    for (int kind = 0; kind < GATE_KIND_COUNT; kind++) gate->channels[kind].turn = 0;
}

bool gate_set_bypass(Gate *gate, bool bypass) {
    bool before = gate->bypass;
    gate->bypass = bypass;
    return before;
}

void gate_play(Gate *gate, const Tape *tape) {
    gate->replaying = tape != NULL;
    for (int kind = 0; tape && kind < GATE_KIND_COUNT; kind++) {
        gate->channels[kind].playback = (Reader){bytes_span(&tape->streams[kind]), false};
    }
}

const Tape *gate_tape(const Gate *gate) {
    return &gate->tape;
}

bool gate_is_full(const Gate *gate) {
    return gate->full;
}
