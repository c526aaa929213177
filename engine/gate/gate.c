#include "gate/gate.h"

struct Gate {
    bool replaying;
};

Gate *gate_create(void) {
    return NEW(Gate);
}

void gate_destroy(Gate *gate) {
    free(gate);
}

bool gate_is_replaying(const Gate *gate) {
    return gate->replaying;
}

int64_t gate_integer(Gate *gate, GateKind kind, int64_t live) {
    (void)gate, (void)kind;
    return live;
}

Span gate_span(Gate *gate, GateKind kind, Span live) {
    (void)gate, (void)kind;
    return live;
}
