#include "api/binding.h"
#include "api/topics.h"

void open_input(lua_State *L) {
    (void)L;
}
