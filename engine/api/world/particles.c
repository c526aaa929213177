#include "api/binding.h"
#include "api/topics.h"

void open_particles(lua_State *L) {
    (void)L;
}
