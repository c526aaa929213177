#include "api/util/util.h"

#include "api/topics.h"

void open_util(lua_State *L) {
    open_random(L);
    open_noise(L);
    open_scalars(L);
    open_vectors(L);
    open_springs(L);
    open_color_packing(L);
}
