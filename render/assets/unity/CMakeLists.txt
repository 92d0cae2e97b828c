find_package(yaml-cpp REQUIRED)
find_package(LibArchive REQUIRED)

sheen_add_library(sheen_unity)
target_link_libraries(sheen_unity PUBLIC sheen_assets_base PRIVATE LibArchive::LibArchive yaml-cpp PkgConfig::xxhash)
