# The libraries that read fonts, zip, JSON and XML, as one static archive for the release runtimes.
cmake_minimum_required(VERSION 3.22)
project(runtime_formats LANGUAGES C)

# Adds the named C files of `folder` to the archive, compiled with `definitions`.
function(add_files folder definitions)
  list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.c" OUTPUT_VARIABLE files)
  target_sources(formats PRIVATE ${files})
  set_source_files_properties(${files} PROPERTIES COMPILE_DEFINITIONS "${definitions}")
endfunction()

add_library(formats STATIC)
target_compile_options(formats PRIVATE -Os -w -ffp-contract=off -ffunction-sections -fdata-sections)
target_include_directories(formats PRIVATE
  ${PROJECT_BINARY_DIR} ${freetype_source}/include ${zlib_source})
install(TARGETS formats ARCHIVE DESTINATION lib)

# TrueType, OpenType and BDF fonts, with the same hinters as a system's FreeType has.
file(WRITE ${PROJECT_BINARY_DIR}/freetype/config/ftmodule.h "
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, bdf_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
")
add_files(${freetype_source}/src "FT2_BUILD_LIBRARY;FT_CONFIG_OPTION_SYSTEM_ZLIB"
  base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
  base/ftstroke base/ftsynth base/ftsystem autofit/autofit bdf/bdf cff/cff gzip/ftgzip
  psaux/psaux pshinter/pshinter psnames/psnames raster/raster sfnt/sfnt smooth/smooth
  truetype/truetype)
install(DIRECTORY ${freetype_source}/include/ DESTINATION include)

add_files(${zlib_source} DYNAMIC_CRC_TABLE
  adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
install(FILES ${zlib_source}/zlib.h ${zlib_source}/zconf.h DESTINATION include)

set(minizip ${zlib_source}/contrib/minizip)
add_files(${minizip} "NOCRYPT;NOUNCRYPT" ioapi unzip zip)
install(FILES ${minizip}/ioapi.h ${minizip}/unzip.h ${minizip}/zip.h DESTINATION include/minizip)

add_files(${cjson_source} CJSON_HIDE_SYMBOLS cJSON)
install(FILES ${cjson_source}/cJSON.h DESTINATION include/cjson)

set(expat ${expat_source}/expat/lib)
file(WRITE ${PROJECT_BINARY_DIR}/expat_config.h "")
add_files(${expat} "BYTEORDER=1234;XML_CONTEXT_BYTES=1024;XML_DTD;XML_NS;XML_POOR_ENTROPY;XML_STATIC"
  xmlparse xmlrole xmltok)
install(FILES ${expat}/expat.h ${expat}/expat_external.h DESTINATION include)
