# Links `anchor` as the release runtime ANCHOR_RUNTIME, and lists the files that make it up.

# Makes a program the install component `component`, which an export can be made with.
function(link_as_runtime program component)
  set(into DESTINATION . COMPONENT ${component} ${ARGN})
  install(FILES ${notices_file} ${into})
  if(EMSCRIPTEN)
    file(GLOB_RECURSE glue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/*_web.js)
    list(TRANSFORM glue PREPEND --js-library= OUTPUT_VARIABLE glue_options)
    set_target_properties(${program} PROPERTIES LINK_DEPENDS "${glue}")
    target_link_options(${program} PRIVATE ${glue_options}
      -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
      -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=loadAnchor -sINVOKE_RUN=0 -sEXIT_RUNTIME
      -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,callMain,HEAPF32
      -Wno-version-check) # conda-forge's binaryen is two releases behind, and does the job.
    install(FILES ${PROJECT_BINARY_DIR}/${program}.js RENAME anchor.js ${into})
    install(FILES ${PROJECT_BINARY_DIR}/${program}.wasm RENAME anchor.wasm ${into})
    install(FILES engine/app/index.html ${into})
    return()
  endif()

  target_link_options(${program} PRIVATE -s -Wl,--gc-sections)
  if(WIN32)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/manifest.rc)
    set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(${program} PRIVATE -static -Wl,--stack,8388608
      -Wl,--wrap=__mingw_vfprintf) # See program_windows.c.
  else()
    target_link_options(${program} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
  install(PROGRAMS $<TARGET_FILE:${program}> RENAME anchor${CMAKE_EXECUTABLE_SUFFIX} ${into})
endfunction()

if(WIN32)
  enable_language(RC)
  write_if_changed(${PROJECT_BINARY_DIR}/manifest.rc
    "1 24 \"${CMAKE_CURRENT_LIST_DIR}/windows.manifest\"\n")
  set_source_files_properties(${PROJECT_BINARY_DIR}/manifest.rc PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/windows.manifest)
endif()
link_as_runtime(anchor runtime)

# A shell waits only for a program that has a console, which a player's game must not open. So on
# Windows the same engine is linked once more, as the tool.
if(WIN32)
  add_executable(tool engine/app/main.c)
  target_link_libraries(tool PRIVATE engine)
  link_as_runtime(tool tool)
  set_target_properties(tool PROPERTIES WIN32_EXECUTABLE OFF)
endif()

# For the port tests, which export games with it to try snapshots on each platform.
add_executable(shuffle EXCLUDE_FROM_ALL tests/snapshots/shuffle.c)
target_link_libraries(shuffle PRIVATE engine)
link_as_runtime(shuffle shuffle EXCLUDE_FROM_ALL)

if(EMSCRIPTEN)
  # Players wait for the download, so only what runs for each entity or draw is built for speed.
  set(seldom_run ${engine_sources})
  list(FILTER seldom_run EXCLUDE REGEX "/engine/(api/draw|render|world)/")
  set_source_files_properties(${seldom_run} PROPERTIES COMPILE_OPTIONS -Os)
  target_compile_options(miniaudio PRIVATE -Os)
  target_compile_options(stb PRIVATE -Os)
  # Here the link optimises too, which is slow.
  target_link_options(anchor PRIVATE -Os)
  # Its rare helpers, once inlined, cost the interpreter's loop its registers.
  target_link_options(anchor PRIVATE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
  target_link_options(shuffle PRIVATE -O1 -sASSERTIONS=0)
endif()
