sheen_add_library(sheen_cg)
target_link_libraries(sheen_cg PUBLIC sheen_source PRIVATE PkgConfig::xxhash)
