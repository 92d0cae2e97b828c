#pragma once

#include "render/compiler/passes/shader_library.h"
#include "tests/support/scratch_folder.h"

namespace sheen::test {

/// A library with one shader that is being edited, in a folder of its own.
struct ScratchShaders {
    explicit ScratchShaders(passes::LibraryOptions options = {}) : library(std::move(options)) {}

    passes::ShaderPtr load(const std::string& text) {
        library.setUnsavedText(path, text);
        return library.load(path);
    }

    ScratchFolder folder;
    std::string path = folder.path("Assets/main.shader");
    passes::ShaderLibrary library;
};

inline std::string shaderWith(std::string_view subShader, std::string_view ending = {}) {
    return fmt::format("Shader \"Main\" {{\nSubShader {{\n{}\n}}\n{}\n}}\n", subShader, ending);
}

inline std::string programWith(std::string_view code) {
    return fmt::format("CGPROGRAM\n{}\nENDCG", code);
}

/// A pass that works, with `lines` at the top of its program.
inline std::string passWith(std::string_view lines, std::string_view commands = {}) {
    const std::string code = fmt::format("{}\n#pragma vertex vert\n#pragma fragment frag\n"
                                         "float4 vert(float4 p : POSITION) : SV_POSITION {{ return p; }}\n"
                                         "float4 frag() : SV_Target {{ return 1; }}",
                                         lines);
    return fmt::format("Pass {{ {}\n{}\n}}", commands, programWith(code));
}

/// A surface shader that works. `arguments` follow "#pragma surface".
inline std::string surfaceShaderWith(std::string_view arguments, std::string_view code = {}) {
    return shaderWith(programWith(fmt::format("#pragma surface {}\nstruct Input {{ float3 viewDir; }};\n{}\n"
                                              "void surf(Input IN, inout SurfaceOutput o) {{ o.Albedo = IN.viewDir; }}",
                                              arguments, code)));
}

} // namespace sheen::test
