# musl's transcendental functions under private names; engine/base/portable_math.h says why.
fetch_source(musl)
set(musl_math
  tan asin acos atan atan2 exp log log2 log10 pow sinf cosf atanf atan2f
  __tan __sindf __cosdf __rem_pio2f __rem_pio2_large
  exp_data log_data log2_data pow_data
  __math_divzero __math_invalid __math_oflow __math_uflow __math_xflow)
list(TRANSFORM musl_math REPLACE "(.+)" "${musl_source}/src/math/\\1.c")

set(musl_shims ${PROJECT_BINARY_DIR}/musl)
file(COPY ${musl_source}/src/internal/libm.h DESTINATION ${musl_shims})
write_if_changed(${musl_shims}/fp_arch.h "")
if(WIN32)
  write_if_changed(${musl_shims}/features.h "")
  write_if_changed(${musl_shims}/endian.h
    "#define __LITTLE_ENDIAN 1234\n#define __BIG_ENDIAN 4321\n#define __BYTE_ORDER 1234\n")
endif()

# In one unit, the steps of a sine are inlined, and its reduced angle never goes through memory.
write_if_changed(${musl_shims}/sines.c "__attribute__((flatten)) double sin(double), cos(double);
#include <__rem_pio2.c>
#include <__sin.c>
#include <__cos.c>
#include <sin.c>
#include <cos.c>
")

add_library(portable_math STATIC ${musl_math} ${musl_shims}/sines.c)
target_include_directories(portable_math PRIVATE ${musl_shims} ${musl_source}/src/math)
target_compile_definitions(portable_math PRIVATE hidden= _XOPEN_SOURCE=700 BUILDING_PORTABLE_MATH)
target_compile_options(portable_math PRIVATE -w -fno-sanitize=all
  PUBLIC "SHELL:-include \"${PROJECT_SOURCE_DIR}/engine/base/portable_math.h\"")
set_target_properties(portable_math PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(portable_math PUBLIC m)
