#include "api/binding.h"
#include "api/topics.h"

void open_tilemap(lua_State *L) {
    (void)L;
}
