# The libraries that cannot change a replay. The everyday build takes them from the system, so that
# it is quick; a release runtime gets the static ones that scripts/build-runtime has made.
add_library(platform_libraries INTERFACE)
if(ANCHOR_RUNTIME)
  target_include_directories(platform_libraries SYSTEM INTERFACE ${ANCHOR_SDL}/include/SDL2
    ${ANCHOR_FORMATS}/include ${ANCHOR_FORMATS}/include/cjson ${ANCHOR_FORMATS}/include/minizip)
  target_compile_definitions(platform_libraries INTERFACE
    CJSON_HIDE_SYMBOLS SDL_MAIN_HANDLED XML_STATIC)
  target_link_libraries(platform_libraries INTERFACE
    ${ANCHOR_SDL}/lib/libSDL2.a ${ANCHOR_FORMATS}/lib/libformats.a)
  if(WIN32)
    target_link_libraries(platform_libraries INTERFACE
      imm32 ole32 oleaut32 setupapi uuid version winmm)
  endif()
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(system REQUIRED IMPORTED_TARGET sdl2 freetype2 zlib minizip libcjson expat)
  target_link_libraries(platform_libraries INTERFACE PkgConfig::system)
endif()
