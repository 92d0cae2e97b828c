#pragma once

#include "render/gl/executor.h"
#include "render/gl/instance_table.h"

#include <map>
#include <unordered_map>

namespace sheen::gl {

/// Gives programs the uniforms and textures of one frame's draws. It looks up only the names that may have other values
/// than in the program's last draw.
class InputBinder {
public:
    InputBinder(const Frame& frame, Resources& resources, Diagnostics& diagnostics)
        : m_frame(frame), m_resources(resources), m_diagnostics(diagnostics) {}

    /// The program must be in use.
    void bind(const Draw& draw, LinkedProgram& linked);

    // After that, for a draw with instances. Several rows at once need a program with instance arrays.
    void beginInstances(LinkedProgram& linked);
    void bindInstances(const Draw& draw, std::span<const std::uint32_t> rows);

private:
    struct Unit {
        GLuint texture = 0;
        GLuint sampler = 0;
    };
    struct Use {
        const Draw* draw = nullptr;
        std::vector<Unit> units;
    };

    void assignUniform(UniformSlot& slot, const Draw& draw) const;
    GLuint textureObject(const SamplerSlot& slot, const TextureRef* texture);

    const Frame& m_frame;
    Resources& m_resources;
    Diagnostics& m_diagnostics;
    std::unordered_map<const LinkedProgram*, Use> m_lastUses;
    const LinkedProgram* m_linked = nullptr;
    std::vector<std::pair<UniformSlot*, const InstanceTable::Column*>> m_instanceSlots;
    std::vector<float> m_instanceNumbers;
    std::map<glsl::TextureShape, assets::TexturePtr> m_greyTextures;
};

} // namespace sheen::gl
