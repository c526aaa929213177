// A game's flow field, for a collider's method and for a crowd.
#pragma once
#include "api/core/fields.h"
#include "world/steering.h"

// Leaves the field's angles on top of the stack.
static inline FlowField read_flow_field(Fields fields) {
    FlowField field;
    field.origin.x = field_required(fields, "origin_x", ANY_DOUBLE);
    field.origin.y = field_required(fields, "origin_y", ANY_DOUBLE);
    field.cell_size.x = field_required(fields, "cell_w", POSITIVE_DOUBLE);
    field.cell_size.y = field_required(fields, "cell_h", POSITIVE_DOUBLE);
    field.columns = field_required(fields, "cols", ANY_DOUBLE);
    field.rows = field_required(fields, "rows", ANY_DOUBLE);
    if (push_field(fields, "angles") != LUA_TTABLE) raise_field(fields, "angles", "a table");
    return field;
}
