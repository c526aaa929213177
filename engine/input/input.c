#include "input/input.h"

struct Input {
    bool capturing;
};

Input *input_create(void) {
    return NEW(Input);
}

void input_destroy(Input *input) {
    free(input);
}

void input_begin_step(Input *input, const EventList *events) {
    (void)input, (void)events;
}

void input_end_step(Input *input) {
    (void)input;
}

bool input_is_capturing(const Input *input) {
    return input->capturing;
}

bool input_control_events(const char *control, double value, int pad, EventList *events,
                          Error *error) {
    (void)value, (void)pad, (void)events;
    return fail(error, "unknown control '%s'", control);
}
