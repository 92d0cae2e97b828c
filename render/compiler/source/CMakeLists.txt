sheen_add_library(sheen_source)
target_link_libraries(sheen_source PUBLIC sheen_os fmt::fmt tl::expected PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
