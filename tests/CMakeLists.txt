find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(glslang REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

add_library(sheen_test_support STATIC support/glsl_validator.cpp support/registry.cpp support/scratch_folder.cpp
            support/translate_cg.cpp)
target_link_libraries(sheen_test_support PUBLIC sheen_glsl Qt6::Test
                      PRIVATE glslang::glslang glslang::glslang-default-resource-limits)

# One executable for the sources below FOLDERS, and one CTest test for each NAME_test.cpp among them.
function(sheen_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" MAIN "FOLDERS;LIBRARIES;LAUNCHER")
    list(TRANSFORM ARG_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${ARG_MAIN} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE sheen_test_support ${ARG_LIBRARIES})
    # Test bodies gain nothing from optimisation, and it doubles their build time.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:${name}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

sheen_add_tests(compiler_tests MAIN support/headless_main.cpp
                FOLDERS render/compiler
                LIBRARIES sheen_assist)
sheen_add_tests(render_tests MAIN support/headless_main.cpp
                FOLDERS render/assets render/scene render/gl render/language render/pipeline presets resources
                LIBRARIES sheen_pipeline Qt6::Gui)
sheen_add_tests(app_tests MAIN support/widgets_main.cpp
                FOLDERS editor app
                LIBRARIES sheen_app
                LAUNCHER ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1600x1000x24")
add_dependencies(app_tests sheen)
target_compile_definitions(app_tests PRIVATE SHEEN_EXECUTABLE="$<TARGET_FILE:sheen>"
                                             SHEEN_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_subdirectory(bench)
add_subdirectory(fuzz)
