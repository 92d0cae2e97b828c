sheen_add_library(sheen_os)
target_link_libraries(sheen_os PRIVATE Qt6::Core)
