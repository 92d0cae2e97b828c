# Builds the libraries whose Debian sources have no build files that cross-compile.
cmake_minimum_required(VERSION 3.25)
project(Loose LANGUAGES C CXX)

if(PACKAGE STREQUAL zlib)
    # Only minizip, which assimp finds through pkg-config. Debian has zlib itself compiled for Windows.
    set(SOURCE ${SOURCE}/contrib/minizip)
    add_library(minizip STATIC ${SOURCE}/ioapi.c ${SOURCE}/unzip.c)
    file(CONFIGURE OUTPUT minizip.pc @ONLY CONTENT [[
Name: minizip
Description: Reads zip files
Version: 1.1
Libs: -L@CMAKE_INSTALL_PREFIX@/lib -lminizip -lz
Cflags: -I@CMAKE_INSTALL_PREFIX@/include/minizip
]])
    install(TARGETS minizip)
    install(FILES ${CMAKE_BINARY_DIR}/minizip.pc DESTINATION lib/pkgconfig)
    install(FILES ${SOURCE}/ioapi.h ${SOURCE}/unzip.h DESTINATION include/minizip)
elseif(PACKAGE STREQUAL qscintilla2)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    file(GLOB sources ${SOURCE}/src/*.cpp ${SOURCE}/src/*.h ${SOURCE}/src/Qsci/*.h ${SOURCE}/scintilla/src/*.cpp
                      ${SOURCE}/scintilla/lexlib/*.cpp ${SOURCE}/scintilla/lexers/*.cpp)
    # Sheen colours its own text and prints nothing.
    list(FILTER sources EXCLUDE REGEX "/(qsciprinter|MacPasteboardMime|qscilexer[a-z0-9]+)\\.[a-z]+$")
    add_library(qscintilla2_qt6 STATIC ${sources})
    set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
    target_include_directories(qscintilla2_qt6 PRIVATE ${SOURCE}/src ${SOURCE}/scintilla/include
                                                       ${SOURCE}/scintilla/lexlib ${SOURCE}/scintilla/src)
    target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
    target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)
    install(TARGETS qscintilla2_qt6)
    install(DIRECTORY ${SOURCE}/src/Qsci DESTINATION include)
endif()
