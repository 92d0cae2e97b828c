add_compile_definitions(QT_NO_KEYWORDS)

# Each target depends only on those above it.
add_subdirectory(compiler/source)
add_subdirectory(compiler/cg)
add_subdirectory(compiler/glsl)
add_subdirectory(compiler/shaderlab)
add_subdirectory(compiler/passes)
add_subdirectory(compiler/assist)
add_subdirectory(assets/values)
add_subdirectory(assets)
add_subdirectory(scene)
add_subdirectory(gl)
add_subdirectory(pipeline)
