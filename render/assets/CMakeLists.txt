find_package(OpenEXR 3 REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(LibArchive REQUIRED)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

sheen_add_library(sheen_assets)
target_link_libraries(sheen_assets
    PUBLIC sheen_passes sheen_values nlohmann_json::nlohmann_json
    PRIVATE sheen_presets Qt6::Gui LibArchive::LibArchive PkgConfig::assimp PkgConfig::stb
            OpenEXR::OpenEXR TIFF::TIFF yaml-cpp)
