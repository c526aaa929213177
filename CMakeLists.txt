cmake_minimum_required(VERSION 3.22)
project(anchor VERSION 2.0.0 LANGUAGES C CXX)

option(ANCHOR_TESTS "Build the C tests" OFF)
option(ANCHOR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ANCHOR_WERROR "Treat warnings in our own code as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Replays need the same arithmetic everywhere: no fused multiply-add, and never a -march flag.
add_compile_options(-O2 -g1 -ffp-contract=off -fno-math-errno
  $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
if(ANCHOR_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(-O1 -fno-omit-frame-pointer ${sanitizers})
  add_link_options(${sanitizers})
endif()

include(cmake/sources.cmake)
include(cmake/portable_math.cmake)
include(cmake/lua.cmake)
include(cmake/box2d.cmake)
include(cmake/miniaudio.cmake)
include(cmake/stb.cmake)
include(cmake/system_libraries.cmake)
include(cmake/embed.cmake)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.c engine/*.cpp)
list(REMOVE_ITEM engine_sources ${PROJECT_SOURCE_DIR}/engine/app/main.c)
add_library(engine STATIC ${engine_sources} ${embedded_source})
target_include_directories(engine PUBLIC engine)
target_compile_definitions(engine PUBLIC _GNU_SOURCE ANCHOR_VERSION="${PROJECT_VERSION}")
target_compile_options(engine PUBLIC -Wall -Wextra -Wshadow -Wformat=2 -Wno-format-nonliteral
  $<$<BOOL:${ANCHOR_WERROR}>:-Werror>)
target_link_libraries(engine PUBLIC lua box2d miniaudio stb portable_math platform_libraries)

add_executable(anchor engine/app/main.c)
target_link_libraries(anchor PRIVATE engine)
install(TARGETS anchor)

if(ANCHOR_TESTS)
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
  file(GLOB unit_tests CONFIGURE_DEPENDS tests/unit/*_test.c)
  foreach(source ${unit_tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE engine PkgConfig::cmocka)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY unit)
  endforeach()
endif()
