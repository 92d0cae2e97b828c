sheen_add_library(sheen_editor)
target_link_libraries(sheen_editor PUBLIC sheen_pipeline Qt6::Widgets PRIVATE sheen_editor_files Qt6::Svg)
set_target_properties(sheen_editor PROPERTIES AUTOMOC ON)
