# Each target owns a folder, and may include only the headers of the targets that it links, directly or not. Includes
# are spelled from the project's root, where a compiler finds them all, so a step of the build checks this.

# A static library made of every source below the calling folder, but for subfolders that are targets themselves.
function(sheen_add_library name)
    add_library(${name} STATIC)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    sheen_claim_folder(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    # File by file, a third of the time would go on parsing these again.
    if(NOT SHEEN_BATCH_SOURCES)
        target_precompile_headers(${name} PRIVATE <algorithm> <functional> <map> <memory> <optional> <ranges> <set> <span>
                                  <string> <unordered_map> <variant> <vector>)
    endif()
endfunction()

# A target PARENT_FOLDER, such as editor_rows, that links the other arguments. Its sources are compiled by the library
# that links it privately, so small targets share batches, and headers are not parsed again for each.
function(sheen_add_part folder)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    add_library(${parent}_${folder} INTERFACE)
    target_link_libraries(${parent}_${folder} INTERFACE ${ARGN})
    sheen_claim_folder(${parent}_${folder} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
endfunction()

# Drops the files named *_windows or *_posix, and their like among the tests, that are for the other kind of system. The
# macros of windows.h must not reach a batch.
function(sheen_keep_own_sources list)
    set(own ${${list}})
    if(WIN32)
        list(FILTER own EXCLUDE REGEX "_posix(_test)?\\.cpp$")
    else()
        list(FILTER own EXCLUDE REGEX "_windows(_test)?\\.cpp$")
    endif()
    set(${list} ${own} PARENT_SCOPE)
    list(FILTER own INCLUDE REGEX "_windows\\.cpp$")
    set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(sheen_claim_folder target scope folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    sheen_keep_own_sources(sources)
    file(GLOB lists CONFIGURE_DEPENDS ${folder}/*/CMakeLists.txt)
    list(TRANSFORM lists REPLACE "/CMakeLists.txt$" "")
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
    get_property(claimed GLOBAL PROPERTY SHEEN_FOLDERS)
    list(FILTER claimed INCLUDE REGEX "^${name}/")
    list(TRANSFORM claimed PREPEND ${PROJECT_SOURCE_DIR}/)
    foreach(other IN LISTS lists claimed)
        file(GLOB_RECURSE taken ${other}/*)
        list(REMOVE_ITEM sources ${taken})
    endforeach()
    target_sources(${target} ${scope} ${sources})
    set_target_properties(${target} PROPERTIES SHEEN_FOLDER ${name} SHEEN_SOURCES "${sources}")
    set_property(GLOBAL APPEND PROPERTY SHEEN_FOLDERS ${name})
    set_property(GLOBAL APPEND PROPERTY SHEEN_TARGETS ${target})
endfunction()

function(sheen_linked_folders target result)
    set(pending ${target})
    set(folders "")
    while(pending)
        list(POP_FRONT pending next)
        if(NOT TARGET "${next}")
            continue()
        endif()
        get_target_property(folder ${next} SHEEN_FOLDER)
        if(folder AND NOT folder IN_LIST folders)
            list(APPEND folders ${folder})
            get_property(own TARGET ${next} PROPERTY LINK_LIBRARIES)
            get_property(passed_on TARGET ${next} PROPERTY INTERFACE_LINK_LIBRARIES)
            list(APPEND pending ${own} ${passed_on})
        endif()
    endwhile()
    set(${result} ${folders} PARENT_SCOPE)
endfunction()

function(sheen_check_includes)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    get_property(folders GLOBAL PROPERTY SHEEN_FOLDERS)
    get_property(targets GLOBAL PROPERTY SHEEN_TARGETS)
    foreach(target IN LISTS targets)
        sheen_linked_folders(${target} linked)
        get_property(sources TARGET ${target} PROPERTY SHEEN_SOURCES)
        # In a file, since a command line on Windows is short.
        set(facts ${PROJECT_BINARY_DIR}/includes/${target}.cmake)
        file(CONFIGURE OUTPUT ${facts} CONTENT [[
            set(target @target@)
            set(folders "@folders@")
            set(linked "@linked@")
            set(sources "@sources@")
        ]])
        add_custom_command(OUTPUT ${facts}.passed DEPENDS ${script} ${facts} ${sources} VERBATIM
                           COMMAND ${CMAKE_COMMAND} -Dfacts=${facts} -P ${script}
                           COMMENT "Checking the includes of ${target}")
        add_custom_target(${target}_includes ALL DEPENDS ${facts}.passed)
        add_dependencies(${target} ${target}_includes)
    endforeach()
endfunction()

# At the end, when all the links are known.
cmake_language(DEFER CALL sheen_check_includes)
