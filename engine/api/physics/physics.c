#include "api/binding.h"
#include "api/topics.h"

void open_physics(lua_State *L) {
    (void)L;
}
