find_package(embree 3 REQUIRED)

# Each part stands on those before it, so only the last and this folder's own files know the built-in pipeline.
set(below sheen_scene sheen_gl)
foreach(part frame lighting tracing interface materials world environment lightmaps camera shadows effects builtin)
    sheen_add_part(${part} ${below})
    set(below pipeline_${part})
endforeach()

sheen_add_library(sheen_pipeline)
target_link_libraries(sheen_pipeline PUBLIC sheen_scene sheen_gl PRIVATE ${below} embree)
