#include "render/pipeline/world/world_basis.h"

#include <algorithm>

namespace sheen::pipeline {

WorldBasis::WorldBasis(const World& world, const MaterialCache& materials)
    : m_scene(world.scene), m_revision(materials.revision()), m_shaders(materials.shaders()),
      m_used(world.materials()) {}

bool WorldBasis::holdsFor(const scene::Scene& scene, MaterialCache& materials) const {
    if (m_revision != materials.revision() || static_cast<const scene::Settings&>(m_scene) != scene ||
        m_scene.baking.unityData() != scene.baking.unityData() || m_scene.camera.nearPlane != scene.camera.nearPlane ||
        m_scene.camera.farPlane != scene.camera.farPlane || m_scene.lights != scene.lights ||
        m_scene.objects != scene.objects || m_scene.probes != scene.probes)
        return false;
    // The shader of any material may have decided which objects were left out.
    const auto isUnused = [&](const scene::TableChanges<assets::Material>::Row& row) {
        return row.before && row.after && row.before->shader == row.after->shader &&
               !m_used.byId.contains(row.id.number);
    };
    const auto isCurrent = [&](const auto& shader) { return materials.shader(shader.first) == shader.second; };
    return std::ranges::all_of(m_scene.materials.changesTo(scene.materials).rows, isUnused) &&
           std::ranges::all_of(m_shaders, isCurrent);
}

} // namespace sheen::pipeline
