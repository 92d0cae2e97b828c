#pragma once

#include "render/gl/driver_code.h"
#include "render/gl/driver_log.h"
#include "render/gl/program_binaries.h"
#include "render/gl/sampler_slot.h"
#include "render/gl/uniform_slot.h"

#include <optional>
#include <vector>

namespace sheen::gl {

/// A program on the driver. Making one only starts the work, so that drivers can compile several at once.
class LinkedProgram {
public:
    /// `binaries` may be null.
    LinkedProgram(const glsl::Program& program, bool isAuthors, const Capabilities& capabilities,
                  const ProgramBinaries* binaries);

    /// Waits for the driver. `program` is any with the same hash.
    void finish(const glsl::Program& program);
    Diagnostics refusals(const glsl::Program& program) const;

    const Object& object() const { return m_object; }
    bool cameFromDisk() const { return m_cameFromDisk; }
    bool isLinked() const { return m_linked; }
    const Safeguards& safeguards() const { return m_safeguards; }

    /// Until its first good draw, a driver may still have compiling to do, or may refuse to draw.
    bool hasDrawn() const { return m_hasDrawn; }
    void markDrawn() { m_hasDrawn = true; }

    const UniformBlocks& uniformBlocks() const { return m_uniformBlocks; }
    std::vector<UniformSlot>& uniforms() { return m_uniforms; }
    /// A sampler's texture unit is its index here.
    const std::vector<SamplerSlot>& samplers() const { return m_samplers; }
    /// -1 unless the program has live literals.
    GLint liveValuesLocation() const { return m_liveValuesLocation; }
    /// -1 unless the program has loop guards.
    GLint guardSettingsLocation() const { return m_guardSettingsLocation; }

private:
    void reflect(const glsl::Program& program);

    Object m_object{Object::Kind::Program};
    Safeguards m_safeguards;
    UniformBlocks m_uniformBlocks;
    std::vector<Object> m_pendingStages;
    bool m_cameFromDisk = false;
    bool m_isCompiledAside = false;
    bool m_finished = false;
    bool m_linked = false;
    bool m_hasDrawn = false;
    std::vector<DriverLog> m_logs;
    std::vector<UniformSlot> m_uniforms;
    std::vector<SamplerSlot> m_samplers;
    GLint m_liveValuesLocation = -1;
    GLint m_guardSettingsLocation = -1;
};

} // namespace sheen::gl
