# The target stb. Debian has it compiled; elsewhere it comes as headers that hold their own definitions.
pkg_check_modules(stb QUIET IMPORTED_TARGET stb)
if(stb_FOUND)
    add_library(stb ALIAS PkgConfig::stb)
    return()
endif()

find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_rect_pack.h>\n")
add_library(stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
target_include_directories(stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_RECT_PACK_IMPLEMENTATION)
