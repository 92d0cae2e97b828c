sheen_add_embedded_files(sheen_shader_files / graph/* include/* inspectors/* shaders/* templates/*)
sheen_add_embedded_files(sheen_editor_files / icons/* themes/*)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/sheen_zh_CN.qm)
add_custom_command(OUTPUT ${catalogue} DEPENDS translations/sheen_zh_CN.ts
                   COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/sheen_zh_CN.ts -qm ${catalogue})
qt_add_resources(sheen_editor_files sheen_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${catalogue})
