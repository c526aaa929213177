#include "gate/event_coding.h"

void events_encode(EventCoder *coder, const EventList *events, Bytes *bytes) {
    array_each (event, events) {
        uint32_t x = (uint32_t)event->x, y = (uint32_t)event->y;
        if (event->kind == EVENT_MOUSE_MOVE) {
            EventCoder last = *coder;
            *coder = (EventCoder){x, y};
            x -= last.mouse_x, y -= last.mouse_y;
        }
        const int32_t fields[] = {event->kind, event->pad, event->code, (int32_t)x, (int32_t)y};
        for (size_t i = 0; i < COUNT_OF(fields); i++) bytes_put_signed(bytes, fields[i]);
    }
}

void events_decode(EventCoder *coder, Span bytes, EventList *events) {
    for (Reader reader = {bytes, false}; reader.rest.size;) {
        int32_t fields[5];
        for (size_t i = 0; i < COUNT_OF(fields); i++) fields[i] = (int32_t)reader_signed(&reader);
        if (reader.failed || fields[0] < EVENT_KEY || fields[0] >= EVENT_KIND_END) continue;
        Event event = {(EventKind)fields[0], fields[1], fields[2], fields[3], fields[4]};
        if (event.kind == EVENT_MOUSE_MOVE) {
            event.x = (int32_t)(coder->mouse_x += (uint32_t)event.x);
            event.y = (int32_t)(coder->mouse_y += (uint32_t)event.y);
        }
        array_push(events, event);
    }
}
