pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)

sheen_add_library(sheen_mesh)
target_link_libraries(sheen_mesh PUBLIC sheen_unity sheen_values PRIVATE PkgConfig::assimp stb)
