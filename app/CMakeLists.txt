file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h window/*.cpp window/*.h)
add_library(sheen_app STATIC ${sources})
set_target_properties(sheen_app PROPERTIES AUTOMOC ON LINKER_LANGUAGE CXX)
target_compile_definitions(sheen_app PRIVATE SHEEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(sheen_app PUBLIC sheen_editor)

add_executable(sheen main.cpp)
target_link_libraries(sheen PRIVATE sheen_app)
