pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

sheen_add_library(sheen_gl)
target_link_libraries(sheen_gl PUBLIC sheen_values sheen_glsl sheen_shaderlab PRIVATE PkgConfig::epoxy Qt6::Gui)
# Qt's OpenGL headers and libepoxy's exclude each other.
set_source_files_properties(qt_context.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
