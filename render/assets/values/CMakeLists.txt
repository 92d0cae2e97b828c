sheen_add_library(sheen_values)
target_link_libraries(sheen_values PUBLIC sheen_glsl glm::glm PRIVATE Threads::Threads)
