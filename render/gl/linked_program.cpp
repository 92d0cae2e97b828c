#include "render/gl/linked_program.h"

#include "render/compiler/glsl/live_literals.h"
#include "render/compiler/glsl/loop_guard.h"

#include <algorithm>

#include <thread>

namespace sheen::gl {
namespace {

GLenum shaderTypeOf(glsl::Stage stage) {
    switch (stage) {
    case glsl::Stage::Vertex: return GL_VERTEX_SHADER;
    case glsl::Stage::Hull: return GL_TESS_CONTROL_SHADER;
    case glsl::Stage::Domain: return GL_TESS_EVALUATION_SHADER;
    case glsl::Stage::Geometry: return GL_GEOMETRY_SHADER;
    case glsl::Stage::Fragment: return GL_FRAGMENT_SHADER;
    case glsl::Stage::Kernel: return GL_COMPUTE_SHADER;
    }
    return GL_NONE;
}

std::string infoLog(const Object& object, PFNGLGETSHADERINFOLOGPROC read) {
    std::string text(16'384, '\0');
    GLsizei length = 0;
    read(object.id(), static_cast<GLsizei>(text.size()), &length, text.data());
    return text.substr(0, static_cast<std::size_t>(length));
}

/// A thread that waits inside NVIDIA's driver holds up the one that draws the window.
void waitForLinker(const Object& program) {
    while (true) {
        // A lost context may leave it as it is.
        GLint isDone = GL_TRUE;
        glGetProgramiv(program.id(), GL_COMPLETION_STATUS_KHR, &isDone);
        if (isDone)
            return;
        std::this_thread::sleep_for(std::chrono::microseconds(50));
    }
}

} // namespace

LinkedProgram::LinkedProgram(const glsl::Program& program, bool isAuthors, const Capabilities& capabilities,
                             const ProgramBinaries* binaries)
    : m_safeguards(chooseSafeguards(program, isAuthors, capabilities)), m_uniformBlocks(program, capabilities) {
    m_cameFromDisk = binaries && binaries->load(program.hash, m_object);
    if (m_cameFromDisk)
        return;
    m_isCompiledAside = capabilities.compilesAside;
    for (const glsl::StageCode& code : program.stages) {
        const Object& stage = m_pendingStages.emplace_back(Object::Kind::Shader, shaderTypeOf(code.stage));
        const std::string source = m_uniformBlocks.declareIn(driverCode(code, m_safeguards, capabilities));
        const char* text = source.c_str();
        glShaderSource(stage.id(), 1, &text, nullptr);
        glCompileShader(stage.id());
        glAttachShader(m_object.id(), stage.id());
    }
    if (binaries && binaries->enabled())
        glProgramParameteri(m_object.id(), GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
    glLinkProgram(m_object.id());
}

void LinkedProgram::finish(const glsl::Program& program) {
    if (m_finished)
        return;
    m_finished = true;
    if (m_isCompiledAside)
        waitForLinker(m_object);
    GLint linked = GL_FALSE;
    glGetProgramiv(m_object.id(), GL_LINK_STATUS, &linked);
    m_linked = linked;
    for (std::size_t index = 0; index < m_pendingStages.size(); ++index) {
        const Object& stage = m_pendingStages[index];
        GLint compiled = GL_FALSE;
        glGetShaderiv(stage.id(), GL_COMPILE_STATUS, &compiled);
        if (!compiled)
            m_logs.push_back({program.stages[index].stage, infoLog(stage, glGetShaderInfoLog)});
        glDetachShader(m_object.id(), stage.id());
    }
    m_pendingStages.clear();
    if (m_linked)
        reflect(program);
    else if (m_logs.empty())
        m_logs.push_back({std::nullopt, infoLog(m_object, glGetProgramInfoLog)});
}

Diagnostics LinkedProgram::refusals(const glsl::Program& program) const {
    Diagnostics found;
    for (const DriverLog& log : m_logs)
        appendUnique(found, locateDriverLog(log, program));
    return found;
}

void LinkedProgram::reflect(const glsl::Program& program) {
    m_uniformBlocks.makeBuffers(m_object);
    for (const glsl::Uniform& declared : program.uniforms) {
        if (const GLint location = glGetUniformLocation(m_object.id(), declared.glslName.c_str()); location >= 0)
            m_uniforms.emplace_back(declared, location);
        else if (const std::optional<BlockPlace> place = m_uniformBlocks.placeOf(m_object, declared))
            m_uniforms.emplace_back(declared, *place);
    }
    for (const glsl::Sampler& declared : program.samplers) {
        if (const GLint location = glGetUniformLocation(m_object.id(), declared.glslName.c_str()); location >= 0) {
            glProgramUniform1i(m_object.id(), location, static_cast<GLint>(m_samplers.size()));
            m_samplers.push_back(samplerSlotOf(declared));
        }
    }
    if (!program.liveValues.empty())
        m_liveValuesLocation = glGetUniformLocation(m_object.id(), glsl::liveValuesName);
    if (!program.guardedLoops.empty())
        m_guardSettingsLocation = glGetUniformLocation(m_object.id(), glsl::guardSettingsName);
}

} // namespace sheen::gl
