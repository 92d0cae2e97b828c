find_package(OpenEXR 3 REQUIRED)
find_package(TIFF 4.5 REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

sheen_add_library(sheen_texture)
target_link_libraries(sheen_texture PUBLIC sheen_generate sheen_unity
                      PRIVATE Qt6::Gui PkgConfig::stb OpenEXR::OpenEXR TIFF::TIFF)
