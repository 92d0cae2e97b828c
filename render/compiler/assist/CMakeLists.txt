sheen_add_library(sheen_assist)
target_link_libraries(sheen_assist PUBLIC sheen_passes PRIVATE Qt6::Core)
