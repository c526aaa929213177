#include "api/binding.h"
#include "api/topics.h"

void open_draw(lua_State *L) {
    (void)L;
}
