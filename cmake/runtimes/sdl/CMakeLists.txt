# A static SDL for the release runtimes, with video, events and gamepads only.
cmake_minimum_required(VERSION 3.22)
project(runtime_sdl LANGUAGES C)

add_compile_options(-Os -w -ffunction-sections -fdata-sections)
# SDL's jump table would keep every function alive. Its header has no switch, so we stand in for it.
add_compile_definitions(SDL_dynapi_h_ SDL_DYNAMIC_API=0 SDL_LEAN_AND_MEAN=1 NDEBUG)
set(unused AUDIO HAPTIC POWER RENDER SENSOR)

if(EMSCRIPTEN)
  # SDL's own checks take minutes under Emscripten, and it ships their answers in a header.
  set(folders . atomic cpuinfo events file joystick joystick/emscripten loadso/dlopen locale
    locale/emscripten render stdlib thread thread/generic timer timer/unix video video/emscripten)
  list(TRANSFORM folders REPLACE "(.+)" "${sdl_source}/src/\\1/*.c")
  file(GLOB sdl_files ${folders})
  list(TRANSFORM unused REPLACE "(.+)" "SDL_\\1_DISABLED=1")
  add_library(SDL2-static STATIC ${sdl_files})
  target_include_directories(SDL2-static PRIVATE ${sdl_source}/include)
  target_compile_definitions(SDL2-static PRIVATE ${unused})
  target_compile_options(SDL2-static PRIVATE -fwrapv-pointer)
  set_target_properties(SDL2-static PROPERTIES OUTPUT_NAME SDL2)
  install(TARGETS SDL2-static ARCHIVE DESTINATION lib)
  install(DIRECTORY ${sdl_source}/include/ DESTINATION include/SDL2)
else()
  foreach(feature ${unused} SHARED TEST KMSDRM VULKAN RENDER_D3D)
    set(SDL_${feature} OFF CACHE BOOL "")
  endforeach()
  set(SDL_STATIC ON CACHE BOOL "")
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
  set(CMAKE_INSTALL_LIBDIR lib)
  add_subdirectory(${sdl_source} sdl)
endif()
