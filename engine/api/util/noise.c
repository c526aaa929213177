#include "api/binding.h"
#include "api/util/util.h"

#include <stb_perlin.h>

// The library casts coordinates to int. Noise repeats, so a far one can be brought home first.
static float to_coordinate(double value) {
    const double period = 256, farthest = 2e9;
    return (float)(fabs(value) < farthest ? value : fmod(value, period));
}

static int l_noise(lua_State *L) {
    float x = to_coordinate(check_finite(L, 1));
    float y = to_coordinate(opt_finite(L, 2, 0));
    float z = to_coordinate(opt_finite(L, 3, 0));
    lua_pushnumber(L, stb_perlin_noise3(x, y, z, 0, 0, 0));
    return 1;
}

void open_noise(lua_State *L) {
    static const luaL_Reg functions[] = {BINDING(noise), {0}};
    define_globals(L, functions);
}
