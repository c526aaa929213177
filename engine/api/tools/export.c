#include "api/binding.h"
#include "api/topics.h"

void open_export(lua_State *L) {
    (void)L;
}
