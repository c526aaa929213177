// Most calls on a body exist twice: `physics_name(body, ...)` and `collider:name(...)`.
#pragma once
#include "api/physics/arguments.h"

// Makes both bindings from `int name(lua_State *L, Physics *physics, BodyId body)`.
#define BIND_TWICE(name)                                     \
    static int l_physics_##name(lua_State *L) {              \
        return name(L, physics_of(L), check_body(L, 1));     \
    }                                                        \
    static int l_##name(lua_State *L) {                      \
        return name(L, physics_of(L), check_collider(L, 1)); \
    }

#define LIST_GLOBAL(name) BINDING(physics_##name),
#define LIST_METHOD(name) BINDING(name),

BodyType check_body_type(lua_State *L, int index);
