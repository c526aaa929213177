fetch_patched_source(lua src)
file(GLOB lua_files ${lua_source}/src/*.c)
# interpreter.c includes the last three.
list(FILTER lua_files EXCLUDE REGEX "/(lua|luac|ltable|ldo|lvm)\\.c$")

add_library(lua STATIC ${lua_files})
target_include_directories(lua SYSTEM PUBLIC ${lua_source}/src)
# By default the string hash and table.sort's pivot come from addresses and the clock.
target_compile_options(lua PRIVATE -w "-Dluai_makeseed(L)=0" "-Dl_randomizePivot()=0")
# GCC would merge the interpreter's jumps into one, which the processor predicts badly.
target_compile_options(lua PRIVATE "$<$<C_COMPILER_ID:GNU>:-fno-crossjumping;-fno-gcse>")
if(EMSCRIPTEN) # WebAssembly has no computed jumps.
  target_compile_definitions(lua PRIVATE LUA_USE_JUMPTABLE=0)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_compile_definitions(lua PUBLIC LUA_USE_POSIX)
endif()
if(ANCHOR_SANITIZE)
  target_compile_definitions(lua PUBLIC LUA_COUNT_CALLS)
endif()
target_link_libraries(lua PUBLIC portable_math)
