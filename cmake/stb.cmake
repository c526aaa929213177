fetch_source(stb)
write_if_changed(${PROJECT_BINARY_DIR}/stb/stb.c "#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_perlin.h>
")
add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb/stb.c)
target_include_directories(stb SYSTEM PUBLIC ${stb_source})
target_compile_definitions(stb PUBLIC STBI_NO_STDIO STBI_WRITE_NO_STDIO STBI_FAILURE_USERMSG)
target_compile_options(stb PRIVATE -w -fno-sanitize=undefined,float-cast-overflow)
target_link_libraries(stb PUBLIC portable_math)
