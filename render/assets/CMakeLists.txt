include(${PROJECT_SOURCE_DIR}/resources/cmake/stb.cmake)

# Each target depends only on those above it.
add_subdirectory(base)
add_subdirectory(json)
add_subdirectory(graph)
add_subdirectory(material)
add_subdirectory(unity)
add_subdirectory(generate)
add_subdirectory(texture)
add_subdirectory(mesh)

sheen_add_library(sheen_assets)
target_link_libraries(sheen_assets PUBLIC sheen_graph sheen_material sheen_texture sheen_mesh PRIVATE sheen_presets)

add_subdirectory(export)
