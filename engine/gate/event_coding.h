// Input events as a replay stores them: kind, pad, code, x and y, with the mouse's position as the
// change from its last one.
#pragma once
#include "base/bytes.h"
#include "platform/event.h"

typedef struct {
    uint32_t mouse_x, mouse_y;
} EventCoder;

void events_encode(EventCoder *coder, const EventList *events, Bytes *bytes);

// Appends the events. Any bytes are safe: unknown kinds and a cut-off event are left out.
void events_decode(EventCoder *coder, Span bytes, EventList *events);
