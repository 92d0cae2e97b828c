cmake_minimum_required(VERSION 3.25)
project(Sheen VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Shader playground and material editor for Unity ShaderLab files")

option(SHEEN_BUILD_TESTS "Build the tests" ON)
option(SHEEN_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(SHEEN_FUZZING "Link the libFuzzer targets; needs Clang" OFF)
option(SHEEN_BATCH_SOURCES "Compile sources in batches: quicker from cold, slower after a one-file edit" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SHEEN_WARNINGS_AS_ERRORS})
set(CMAKE_UNITY_BUILD ${SHEEN_BATCH_SOURCES})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # False alarms of GCC 12: inside std::string, inside std::optional, and for sources that a batch includes.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)

include(resources/cmake/targets.cmake)

# A library that embeds the files matching the given patterns; they are read as ":/PREFIX/relative/path".
function(sheen_add_embedded_files name prefix)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    add_library(${name} OBJECT)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:${name}>)
    qt_add_resources(${name} ${name} PREFIX ${prefix} FILES ${files})
endfunction()

add_subdirectory(resources)
add_subdirectory(presets)
add_subdirectory(render)
add_subdirectory(editor)
add_subdirectory(app)

if(SHEEN_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(LINUX)
    include(resources/linux/install.cmake)
endif()
