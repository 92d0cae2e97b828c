find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)
get_target_property(qt_include_folders Qt6::Widgets INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_include_folders} PATH_SUFFIXES qt6 REQUIRED)

sheen_add_part(theme sheen_source)
sheen_add_part(widgets sheen_theme_part sheen_assets)
sheen_add_part(document sheen_scene)
sheen_add_part(preview sheen_document_part sheen_pipeline)
sheen_add_part(text sheen_document_part sheen_widgets_part)
sheen_add_part(thumbnails sheen_preview_part sheen_widgets_part)
sheen_add_part(commands sheen_preview_part sheen_widgets_part sheen_export)
sheen_add_part(rows sheen_commands_part)

# The panels stand on those, and none on another.
set(panels assist code effects export frame gallery generated inspector problems project scene viewport)
foreach(panel IN LISTS panels)
    sheen_add_part(${panel} sheen_rows_part sheen_text_part sheen_thumbnails_part sheen_assist)
endforeach()
list(TRANSFORM panels REPLACE "^.+$" "sheen_\\0_part")

sheen_add_library(sheen_editor)
target_include_directories(sheen_editor SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(sheen_editor PUBLIC sheen_assist sheen_export sheen_pipeline Qt6::Widgets ${QSCINTILLA_LIBRARY}
                      PRIVATE ${panels} sheen_editor_files Qt6::Svg)
set_target_properties(sheen_editor PROPERTIES AUTOMOC ON)
