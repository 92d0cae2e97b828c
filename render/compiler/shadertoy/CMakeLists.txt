sheen_add_library(sheen_shadertoy)
target_link_libraries(sheen_shadertoy PUBLIC sheen_source PRIVATE Qt6::Core)
