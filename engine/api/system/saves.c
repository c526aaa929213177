#include "api/binding.h"
#include "api/topics.h"

void open_saves(lua_State *L) {
    (void)L;
}
