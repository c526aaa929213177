#include "api/binding.h"
#include "api/topics.h"

void open_util(lua_State *L) {
    (void)L;
}
