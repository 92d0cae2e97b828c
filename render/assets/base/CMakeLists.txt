sheen_add_library(sheen_assets_base)
target_link_libraries(sheen_assets_base PUBLIC sheen_source glm::glm Qt6::Core)
