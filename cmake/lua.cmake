fetch_source(lua)
file(GLOB lua_files ${lua_source}/src/*.c)
list(FILTER lua_files EXCLUDE REGEX "/(lua|luac|ltable|ldo|lvm)\\.c$")

# Stock Lua gives a cleared key its old node back unless the collector has been there since, so the
# order of pairs() would depend on when it ran. With this patch the key always counts as new.
file(READ ${lua_source}/src/ltable.c ltable)
patch_text(ltable "  if (isabstkey(slot))\n    luaH_newkey(L, t, key, value);"
  "  if (!isabstkey(slot) && isempty(slot) && iscollectable(key)) {
    setdeadkey(nodefromval(slot));
    slot = &absentkey;
  }
  if (isabstkey(slot))
    luaH_newkey(L, t, key, value);")

# Field look-ups and calls are most of what a game's Lua does. In one unit with the interpreter, they
# can be inlined into it.
file(READ ${lua_source}/src/ldo.c ldo)
set(interpreter "${ltable}\n${ldo}\n#include \"lvm.c\"\n")
foreach(head "const TValue *luaH_getshortstr (" "CallInfo *luaD_precall (" "void luaD_poscall (")
  patch_text(interpreter "\n${head}" "\ninline __attribute__((always_inline)) ${head}")
endforeach()
patch_text(interpreter "l_sinline int precallC" "l_sinline __attribute__((always_inline)) int precallC")
write_if_changed(${PROJECT_BINARY_DIR}/lua/interpreter.c "${interpreter}")

add_library(lua STATIC ${lua_files} ${PROJECT_BINARY_DIR}/lua/interpreter.c)
target_include_directories(lua SYSTEM PUBLIC ${lua_source}/src)
# By default the string hash and table.sort's pivot come from addresses and the clock.
target_compile_options(lua PRIVATE -w "-Dluai_makeseed(L)=0" "-Dl_randomizePivot()=0")
# GCC would merge the interpreter's jumps into one, which the processor predicts badly.
target_compile_options(lua PRIVATE "$<$<C_COMPILER_ID:GNU>:-fno-crossjumping;-fno-gcse>")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_compile_definitions(lua PUBLIC LUA_USE_POSIX)
endif()
target_link_libraries(lua PUBLIC portable_math)

# On Windows Lua keeps to C89, which would give math.log(x, 2) other last digits than elsewhere.
if(WIN32)
  write_if_changed(${PROJECT_BINARY_DIR}/lua/c99.h
    "#define LUA_LIB\n#include <luaconf.h>\n#undef LUA_USE_C89\n")
  set_source_files_properties(${lua_source}/src/lmathlib.c PROPERTIES
    COMPILE_FLAGS "-include \"${PROJECT_BINARY_DIR}/lua/c99.h\"")
endif()
