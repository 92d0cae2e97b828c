find_package(OpenEXR 3 REQUIRED)
find_package(TIFF 4.5 REQUIRED)

sheen_add_library(sheen_texture)
target_link_libraries(sheen_texture PUBLIC sheen_generate sheen_unity
                      PRIVATE Qt6::Gui stb OpenEXR::OpenEXR TIFF::TIFF)
