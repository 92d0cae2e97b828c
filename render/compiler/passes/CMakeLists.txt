sheen_add_library(sheen_passes)
target_link_libraries(sheen_passes PUBLIC sheen_fold sheen_strict sheen_shaderlab PRIVATE sheen_shader_files Qt6::Core PkgConfig::xxhash)
