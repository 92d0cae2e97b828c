find_package(yaml-cpp REQUIRED)
find_package(LibArchive REQUIRED)

sheen_add_library(sheen_unity)
target_link_libraries(sheen_unity PUBLIC sheen_assets_base PRIVATE LibArchive::LibArchive yaml-cpp PkgConfig::xxhash)
# libarchive includes windows.h, whose macros must not reach a batch.
set_source_files_properties(package.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
