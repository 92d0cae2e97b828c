find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)
get_target_property(qt_include_folders Qt6::Widgets INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_include_folders} PATH_SUFFIXES qt6 REQUIRED)

sheen_add_library(sheen_editor)
target_include_directories(sheen_editor SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(sheen_editor PUBLIC sheen_assist sheen_export sheen_pipeline Qt6::Widgets ${QSCINTILLA_LIBRARY}
                      PRIVATE sheen_editor_files Qt6::Svg)
set_target_properties(sheen_editor PROPERTIES AUTOMOC ON)
