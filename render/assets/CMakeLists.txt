sheen_add_library(sheen_assets)
target_link_libraries(sheen_assets PUBLIC sheen_passes glm::glm nlohmann_json::nlohmann_json PRIVATE sheen_presets Qt6::Gui)
