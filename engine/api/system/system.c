#include "api/binding.h"
#include "api/topics.h"

void open_system(lua_State *L) {
    (void)L;
}
