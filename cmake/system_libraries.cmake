# The everyday build takes from the system whatever cannot change a replay, so that it is quick.
find_package(PkgConfig REQUIRED)
pkg_check_modules(system REQUIRED IMPORTED_TARGET sdl2 freetype2 zlib minizip libcjson expat)
add_library(platform_libraries INTERFACE)
target_link_libraries(platform_libraries INTERFACE PkgConfig::system)
