#include "render/pipeline/world/crowd.h"

#include "render/pipeline/frame/hash.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace sheen::pipeline {
namespace {

const assets::Texture* textureIn(const Body& body, gl::UniformName name) {
    const auto* texture = std::get_if<assets::TexturePtr>(body.uniforms->texture(name));
    return texture ? texture->get() : nullptr;
}

auto lookOf(const Layout::Part& part, const Body& body, const scene::Object& object) {
    return std::tuple(part.submesh, part.coat, body.mirrored, body.uniforms->numbers("unity_WorldTransformParams")[3],
                      body.layer, body.castShadows, object.receiveShadows, object.usesProbes, object.usesLightProbes,
                      textureIn(body, "unity_Lightmap"), textureIn(body, "unity_LightmapInd"),
                      textureIn(body, "_MainTex"));
}

class ReachFinder {
public:
    explicit ReachFinder(const std::vector<Light>& lights) {
        for (const Light& light : lights) {
            if (!light.directional())
                m_lamps.push_back({light.position(), light.source->range, &light});
        }
    }

    Reach of(const assets::Bounds& bounds) const {
        const glm::vec3 center = bounds.center();
        // A little more, so that rounding loses no light.
        const float radius = glm::length(bounds.extents()) * 1.01f;
        Hasher hasher;
        int count = 0;
        for (const Lamp& lamp : m_lamps) {
            const glm::vec3 offset = lamp.position - center;
            const float farthest = lamp.range * 1.01f + radius;
            if (glm::dot(offset, offset) > farthest * farthest || !lamp.light->reaches(bounds))
                continue;
            hasher.add(lamp.light->index);
            ++count;
        }
        return {hasher.value(), count};
    }

private:
    struct Lamp {
        glm::vec3 position;
        float range;
        const Light* light;
    };

    std::vector<Lamp> m_lamps;
};

} // namespace

Crowd::Crowd(const Layout& layout, const scene::Scene& scene, const std::vector<Light>& lights) {
    const ReachFinder reach(lights);
    // Numbers in the scene's order stand for addresses, so that the order is the same in every run.
    std::map<decltype(lookOf({}, {}, {})), int> looks;
    std::unordered_map<const assets::Mesh*, int> meshes;
    std::vector<std::tuple<int, Reach, int, int>> sorted;
    sorted.reserve(layout.parts.size());
    for (const Layout::Part& part : layout.parts) {
        const Body& body = layout.bodies[part.body];
        const int look = looks.try_emplace(lookOf(part, body, scene.objects[body.object]), looks.size()).first->second;
        const int mesh = meshes.try_emplace(body.mesh.get(), meshes.size()).first->second;
        sorted.emplace_back(look, reach.of(body.bounds), mesh, sorted.size());
    }
    std::ranges::sort(sorted);
    members.reserve(sorted.size());
    for (const auto& [look, lamps, mesh, part] : sorted)
        members.push_back({part, look, lamps});
}

} // namespace sheen::pipeline
