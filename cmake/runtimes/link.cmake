# Links `anchor` as the release runtime ANCHOR_RUNTIME, and lists the files that make it up.
install(FILES ${notices_file} DESTINATION . COMPONENT runtime)

if(EMSCRIPTEN)
  file(GLOB_RECURSE glue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/*_web.js)
  list(TRANSFORM glue PREPEND --js-library= OUTPUT_VARIABLE glue_options)
  set_target_properties(anchor PROPERTIES LINK_DEPENDS "${glue}")
  target_link_options(anchor PRIVATE -O2 ${glue_options}
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=loadAnchor -sINVOKE_RUN=0 -sEXIT_RUNTIME
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,callMain,HEAPF32
    -Wno-version-check) # conda-forge's binaryen is two releases behind, and does the job.
  install(FILES ${PROJECT_BINARY_DIR}/anchor.js ${PROJECT_BINARY_DIR}/anchor.wasm
    engine/app/index.html DESTINATION . COMPONENT runtime)
  return()
endif()

target_link_options(anchor PRIVATE -s -Wl,--gc-sections)
if(WIN32)
  enable_language(RC)
  write_if_changed(${PROJECT_BINARY_DIR}/manifest.rc
    "1 24 \"${CMAKE_CURRENT_LIST_DIR}/windows.manifest\"\n")
  target_sources(anchor PRIVATE ${PROJECT_BINARY_DIR}/manifest.rc)
  target_link_options(anchor PRIVATE -static -mwindows -Wl,--stack,8388608)
else()
  target_link_options(anchor PRIVATE -static-libstdc++ -static-libgcc)
endif()
install(TARGETS anchor DESTINATION . COMPONENT runtime)
