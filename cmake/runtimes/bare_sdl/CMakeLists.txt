# SDL as its SDL_config_minimal.h has it, with no window, threads or clock. A headless run needs no
# more, and this takes no libraries of the target's system.
cmake_minimum_required(VERSION 3.22)
project(bare_sdl LANGUAGES C)

set(folders . atomic audio audio/dummy cpuinfo events file filesystem/dummy haptic haptic/dummy hidapi
  joystick joystick/dummy libm loadso/dummy locale locale/dummy misc misc/dummy render sensor
  sensor/dummy stdlib thread thread/generic timer timer/dummy video video/dummy)
list(TRANSFORM folders REPLACE "(.+)" "${sdl_source}/src/\\1/*.c")
file(GLOB sdl_files ${folders})
add_library(SDL2 STATIC ${sdl_files})
target_include_directories(SDL2 PRIVATE ${sdl_source}/include)
target_compile_definitions(SDL2 PRIVATE SDL_dynapi_h_ SDL_DYNAMIC_API=0 SDL_LEAN_AND_MEAN=1
  SDL_RENDER_DISABLED=1 _GNU_SOURCE HAVE_LIBC=1 STDC_HEADERS=1 HAVE_STDIO_H=1 HAVE_MALLOC=1)
target_compile_options(SDL2 PRIVATE -w -ffunction-sections -fdata-sections)
install(TARGETS SDL2 ARCHIVE DESTINATION lib)
install(DIRECTORY ${sdl_source}/include/ DESTINATION include/SDL2)
