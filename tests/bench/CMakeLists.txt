# Built only on request: cmake --build build --target sheen_bench
find_package(Qt6OpenGL QUIET)
find_package(SPIRV-Tools-opt QUIET)
find_package(spirv_cross_core QUIET)
find_package(spirv_cross_glsl QUIET)
pkg_check_modules(glslang QUIET IMPORTED_TARGET spirv)
if(NOT (Qt6OpenGL_FOUND AND glslang_FOUND AND SPIRV-Tools-opt_FOUND AND spirv_cross_glsl_FOUND))
    message(STATUS "No sheen_bench: its baselines need Qt OpenGL, glslang, SPIRV-Tools and SPIRV-Cross")
    return()
endif()

pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)

add_executable(sheen_empty_window EXCLUDE_FROM_ALL empty_window/main.cpp)
target_link_libraries(sheen_empty_window PRIVATE Qt6::OpenGL)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(sheen_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(sheen_bench PRIVATE sheen_app sheen_test_support PkgConfig::assimp PkgConfig::epoxy PkgConfig::glslang
                      glslang-default-resource-limits SPIRV-Tools-opt spirv-cross-glsl)
target_compile_definitions(sheen_bench PRIVATE ENABLE_HLSL)
add_dependencies(sheen_bench sheen sheen_empty_window)
