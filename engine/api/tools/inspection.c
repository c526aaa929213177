#include "api/binding.h"
#include "api/topics.h"

void open_inspection(lua_State *L) {
    (void)L;
}
