#include "api/binding.h"
#include "api/topics.h"

void open_audio(lua_State *L) {
    (void)L;
}
