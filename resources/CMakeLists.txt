sheen_add_embedded_files(sheen_shader_files / graph/* include/* inspectors/* shaders/* templates/*)
sheen_add_embedded_files(sheen_editor_files / themes/*.qss)

# Icons are drawn once, large, and averaged down to any size, so that the program needs no SVG library.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
function(sheen_draw_icon drawing side picture)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
                       COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} --output ${picture} ${drawing})
endfunction()

file(GLOB drawings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg themes/*.svg)
foreach(drawing IN LISTS drawings)
    string(REGEX REPLACE "svg$" png picture ${CMAKE_CURRENT_BINARY_DIR}/${drawing})
    sheen_draw_icon(${CMAKE_CURRENT_SOURCE_DIR}/${drawing} 96 ${picture})
    list(APPEND icons ${picture})
endforeach()
qt_add_resources(sheen_editor_files sheen_icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/sheen_zh_CN.qm)
add_custom_command(OUTPUT ${catalogue} DEPENDS translations/sheen_zh_CN.ts
                   COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/sheen_zh_CN.ts -qm ${catalogue})
qt_add_resources(sheen_editor_files sheen_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${catalogue})
