#include "tests/support/glsl_validator.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <deque>

namespace sheen::test {

QString validateGlsl(const glsl::Program& program) {
    [[maybe_unused]] static const bool ready = glslang::InitializeProcess();
    constexpr EShLanguage languages[] = {EShLangVertex,   EShLangTessControl, EShLangTessEvaluation,
                                         EShLangGeometry, EShLangFragment,    EShLangCompute};
    std::deque<glslang::TShader> shaders;
    glslang::TProgram linked;
    for (const glsl::StageCode& code : program.stages) {
        glslang::TShader& shader = shaders.emplace_back(languages[static_cast<int>(code.stage)]);
        const char* text = code.text.c_str();
        shader.setStrings(&text, 1);
        if (!shader.parse(GetDefaultResources(), program.version, false, EShMsgDefault))
            return QString::fromStdString(shader.getInfoLog() + code.text);
        linked.addShader(&shader);
    }
    return linked.link(EShMsgDefault) ? QString() : QString::fromUtf8(linked.getInfoLog());
}

} // namespace sheen::test
