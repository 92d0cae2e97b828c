find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(glslang REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(TIFF REQUIRED)

if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(emulator wine)
    set(host_drive Z:)
elseif(LINUX)
    find_program(XVFB_RUN xvfb-run REQUIRED)
    set(own_display ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1600x1000x24")
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "_main\\.cpp$")
sheen_keep_own_sources(support)
add_library(sheen_test_support STATIC ${support})
target_link_libraries(sheen_test_support PUBLIC sheen_fold Qt6::Test
                      PRIVATE glslang::glslang glslang::glslang-default-resource-limits)

# One executable for the sources below FOLDERS, and one CTest test for each NAME_test.cpp among them.
function(sheen_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG SHOWS_WINDOWS MAIN "FOLDERS;LIBRARIES")
    list(TRANSFORM ARG_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    sheen_keep_own_sources(sources)
    add_executable(${name} ${ARG_MAIN} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE sheen_test_support ${ARG_LIBRARIES})
    # Test bodies gain nothing from optimisation, and it doubles their build time.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    if(ARG_SHOWS_WINDOWS)
        set(launcher ${own_display})
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${launcher} ${emulator} $<TARGET_FILE:${name}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900 LABELS ${name})
        # Windows that share a display would take the focus from each other.
        if(ARG_SHOWS_WINDOWS AND NOT own_display)
            set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

sheen_add_tests(compiler_tests MAIN support/compiler_main.cpp
                FOLDERS render/compiler
                LIBRARIES sheen_assist sheen_cost sheen_format)
sheen_add_tests(render_tests MAIN support/headless_main.cpp
                FOLDERS render/os render/assets render/scene render/gl render/language render/pipeline presets resources
                LIBRARIES sheen_assist sheen_export sheen_pipeline sheen_shadertoy
                          Qt6::Gui OpenEXR::OpenEXR TIFF::TIFF PkgConfig::epoxy)
# A frame is planned without OpenGL, so these tests must pass with no driver to be found.
set_tests_properties(planning_test PROPERTIES ENVIRONMENT __EGL_VENDOR_LIBRARY_FILENAMES=none)

# Mesa can pose as an older driver: once as OpenGL 4.1 with nothing newer, as macOS has it, and once as 4.2 with the
# extensions that a loop guard may use.
set(newer_extensions ARB_shader_storage_buffer_object ARB_shader_image_load_store ARB_shading_language_420pack
    ARB_compute_shader ARB_buffer_storage ARB_arrays_of_arrays ARB_texture_query_levels ARB_derivative_control
    ARB_explicit_uniform_location ARB_shading_language_packing ARB_conservative_depth ARB_shader_atomic_counters
    ARB_texture_mirror_clamp_to_edge KHR_robustness)
list(TRANSFORM newer_extensions PREPEND -GL_)
list(JOIN newer_extensions " " without_newer_extensions)
foreach(suite device_test live_program_test meaning_test environment_test image_effects_test render_paths_test
              renderer_test shadows_test builtin_shaders_test production_shaders_test precision_test
              universal_frame_test pixel_trace_test pixel_history_test)
    add_test(NAME ${suite}_gl41 COMMAND ${emulator} $<TARGET_FILE:render_tests> ${suite})
    set_tests_properties(${suite}_gl41 PROPERTIES TIMEOUT 900 ENVIRONMENT
        "MESA_GL_VERSION_OVERRIDE=4.1;MESA_GLSL_VERSION_OVERRIDE=410;MESA_EXTENSION_OVERRIDE=${without_newer_extensions}")
endforeach()
add_test(NAME live_program_test_gl42 COMMAND ${emulator} $<TARGET_FILE:render_tests> live_program_test)
set_tests_properties(live_program_test_gl42 PROPERTIES TIMEOUT 900 ENVIRONMENT
                     "MESA_GL_VERSION_OVERRIDE=4.2;MESA_GLSL_VERSION_OVERRIDE=420")

sheen_add_tests(app_tests MAIN support/widgets_main.cpp
                FOLDERS editor app
                LIBRARIES sheen_app nlohmann_json::nlohmann_json
                SHOWS_WINDOWS)
add_dependencies(app_tests sheen)
target_compile_definitions(app_tests PRIVATE SHEEN_EXECUTABLE="${host_drive}$<TARGET_FILE:sheen>"
                                             SHEEN_SOURCE_FOLDER="${host_drive}${PROJECT_SOURCE_DIR}")
add_test(NAME layers_test COMMAND ${CMAKE_COMMAND} -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/layers
                                  -Dgenerator=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/editor/layers_test.cmake)
# The benchmarks read /proc and set the affinity of processes.
if(LINUX)
    add_subdirectory(bench)
endif()
add_subdirectory(fuzz)
