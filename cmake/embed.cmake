# Files that live inside the executable, each as "name=path"; see engine/platform/embedded.h.
set(embedded "")

# Embeds the files under `folder` that match `pattern`, named by `prefix` and their path there.
macro(embed_folder folder pattern prefix)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/${folder}
    ${PROJECT_SOURCE_DIR}/${folder}/${pattern})
  list(TRANSFORM found REPLACE "(.+)" "${prefix}\\1=${PROJECT_SOURCE_DIR}/${folder}/\\1")
  list(APPEND embedded ${found})
endmacro()

embed_folder(framework *.lua "")
embed_folder(tools *.lua tools/)
embed_folder(types *.lua types/)
embed_folder(engine/render *.glsl shaders/)
if(NOT EMSCRIPTEN) # A page has no commands.
  embed_folder(template * template/)
  list(APPEND embedded licenses.txt=${notices_file})
else()
  list(FILTER embedded EXCLUDE REGEX "^tools/(check/rules|commands|export)/")
endif()
if(EMSCRIPTEN) # There a game is always an export, which cannot be tested, watched or explored.
  set(monkey_needs ${embedded})
  list(FILTER monkey_needs INCLUDE REGEX "^tools/check/sources")
  set(for_developers check command compare console coverage declarations explore host kit overlay
    pictures replay_test test_job watch)
  list(JOIN for_developers "|" for_developers)
  list(FILTER embedded EXCLUDE REGEX "^tools/(${for_developers})[./]")
  list(APPEND embedded ${monkey_needs})
endif()
fetch_source(spleen)
list(APPEND embedded font.otf=${spleen_source}/spleen-6x12.otf)

set(embedded_source ${PROJECT_BINARY_DIR}/embedded_files.c)
write_if_changed(${PROJECT_BINARY_DIR}/embedded_files.txt "${embedded}")
list(TRANSFORM embedded REPLACE "^[^=]+=" "" OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT ${embedded_source}
  COMMAND ${CMAKE_COMMAND} -DLIST=embedded_files.txt -DOUTPUT=${embedded_source} -DBRIEF=${EMSCRIPTEN}
    -P ${CMAKE_CURRENT_LIST_DIR}/write_embedded.cmake
  DEPENDS ${embedded_paths} ${PROJECT_BINARY_DIR}/embedded_files.txt
    ${CMAKE_CURRENT_LIST_DIR}/write_embedded.cmake
  VERBATIM)
