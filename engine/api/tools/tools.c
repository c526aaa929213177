#include "api/binding.h"
#include "api/topics.h"

void open_tools(lua_State *L) {
    (void)L;
}
