# Without SHEEN_FUZZING the targets are only compiled, which keeps them in step with the code.
foreach(name shaderlab preprocessor shader binary_asset)
    if(SHEEN_FUZZING)
        add_executable(fuzz_${name} ${name}_fuzzer.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT ${name}_fuzzer.cpp)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE $<IF:$<STREQUAL:${name},binary_asset>,sheen_unity,sheen_passes>
                                                Qt6::Core)
endforeach()
