find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)
get_target_property(qt_include_folders Qt6::Widgets INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_include_folders} PATH_SUFFIXES qt6 REQUIRED)
add_library(qscintilla UNKNOWN IMPORTED GLOBAL)
set_target_properties(qscintilla PROPERTIES IMPORTED_LOCATION ${QSCINTILLA_LIBRARY} INTERFACE_LINK_LIBRARIES Qt6::Widgets)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

sheen_add_part(theme sheen_source)
sheen_add_part(widgets editor_theme sheen_assets)
sheen_add_part(document sheen_scene sheen_export)
sheen_add_part(preview editor_document sheen_pipeline)
sheen_add_part(text editor_document editor_widgets)
sheen_add_part(thumbnails editor_preview editor_widgets)
sheen_add_part(commands editor_preview editor_widgets)
sheen_add_part(rows editor_commands)

# The panels stand on those, and none on another.
set(panels assist code cost debugger effects export frame gallery generated inspector problems project scene search viewport)
foreach(panel IN LISTS panels)
    sheen_add_part(${panel} editor_rows editor_text editor_thumbnails sheen_assist sheen_cost sheen_format)
endforeach()
list(TRANSFORM panels PREPEND editor_)

sheen_add_library(sheen_editor)
target_include_directories(sheen_editor SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR} PRIVATE ${DTL_INCLUDE_DIR})
target_link_libraries(sheen_editor PUBLIC sheen_assist sheen_cost sheen_export sheen_format sheen_pipeline Qt6::Widgets
                                          qscintilla
                      PRIVATE ${panels} sheen_editor_files)
set_target_properties(sheen_editor PROPERTIES AUTOMOC ON)
if(MSVC)
    target_compile_definitions(sheen_editor PUBLIC QSCINTILLA_DLL)
endif()
