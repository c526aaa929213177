set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/sources.txt)

# Sets <name>_source to the unpacked folder of a library in sources.txt.
function(fetch_source name)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-source ${name}
    OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${name}_source ${folder} PARENT_SCOPE)
endfunction()

# Writes a file, but leaves its date alone if it already holds that text.
function(write_if_changed path text)
  file(WRITE ${path}.new "${text}")
  file(COPY_FILE ${path}.new ${path} ONLY_IF_DIFFERENT)
  file(REMOVE ${path}.new)
endfunction()

# Replaces `old` in the variable named `text`, and stops if the library no longer has that text.
function(patch_text text old new)
  string(FIND "${${text}}" "${old}" found)
  if(found EQUAL -1)
    message(FATAL_ERROR "A patch no longer applies: ${old}")
  endif()
  string(REPLACE "${old}" "${new}" patched "${${text}}")
  set(${text} "${patched}" PARENT_SCOPE)
endfunction()
