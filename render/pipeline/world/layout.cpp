#include "render/pipeline/world/layout.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <unordered_map>

namespace sheen::pipeline {
namespace {

class BodyMaker {
public:
    BodyMaker(const scene::Scene& scene, const LayoutRequest& request, assets::AssetStore& store,
              Diagnostics& diagnostics)
        : m_scene(scene), m_request(request), m_store(store), m_geometry(scene, request.time, store),
          m_diagnostics(diagnostics) {}

    std::vector<scene::Piece> piecesOf(const scene::Object& object) {
        if (!object.hasGeometry() || !scene::holdsLayer(m_request.layers, object.layer))
            return {};
        const scene::Placement placement = m_geometry.hierarchy.place(object);
        if (!placement.enabled || (m_request.includes && !m_request.includes(object, placement)))
            return {};
        Result<std::vector<scene::Piece>> pieces = m_geometry.piecesOf(object, placement);
        if (!pieces)
            appendUnique(m_diagnostics, {pieces.error()});
        return std::move(pieces).value_or(std::vector<scene::Piece>());
    }

    Body bodyOf(int index, int place, const scene::Piece& piece) {
        const scene::Object& object = m_scene.objects[index];
        const std::shared_ptr<gl::Uniforms> uniforms = placementUniforms(piece.matrix);
        Body body{.bounds = piece.bounds(),
                  .object = index,
                  .piece = place,
                  .layer = object.layer,
                  .sortingOrder = object.sortingOrder,
                  .castShadows = object.castShadows,
                  .receivesShadows = object.receiveShadows,
                  .usesLightProbes = object.usesLightProbes,
                  .mirrored = glm::determinant(glm::dmat3(piece.matrix)) < 0,
                  .moves = piece.moves,
                  .mesh = piece.mesh,
                  .uniforms = uniforms,
                  .matrix = piece.matrix};
        uniforms->set("unity_RendererBounds_Min", glm::vec4(body.bounds.minimum, 0));
        uniforms->set("unity_RendererBounds_Max", glm::vec4(body.bounds.maximum, 0));
        if (object.isStatic && !piece.moves)
            giveLightmap(body, *uniforms);
        if (const assets::TexturePtr picture = object.sprite ? texture(object.sprite->texture) : nullptr) {
            uniforms->setTexture("_MainTex", picture);
            // The mesh already has the colour and the flip.
            uniforms->set("_RendererColor", glm::vec4(1));
            uniforms->set("_Flip", glm::vec4(1));
        }
        return body;
    }

private:
    assets::TexturePtr texture(const assets::TextureSource& source) {
        return loadTexture(m_store, source, glsl::TextureShape::Flat, m_diagnostics);
    }

    void giveLightmap(Body& body, gl::Uniforms& uniforms) {
        const auto give = [&](const assets::TexturePtr& light, const assets::TexturePtr& direction,
                              glm::vec4 scaleOffset) {
            if (!light)
                return;
            body.lightmapKeywords = keyword("LIGHTMAP_ON") | (direction ? keyword("DIRLIGHTMAP_COMBINED") : 0);
            uniforms.set("unity_LightmapST", scaleOffset);
            uniforms.setTexture("unity_Lightmap", light);
            if (direction)
                uniforms.setTexture("unity_LightmapInd", direction);
        };
        const scene::Object& object = m_scene.objects[body.object];
        if (const assets::LightingData::Lightmap* stored = m_scene.baking.unityLightmapOf(object)) {
            const auto [loaded, isNew] = m_unityLightmaps.try_emplace(stored);
            if (isNew)
                loaded->second = {texture(stored->light), texture(stored->direction)};
            return give(loaded->second.first, loaded->second.second, object.lightmapScaleOffset);
        }
        if (!m_request.bakedLight)
            return;
        const BakedLight& baked = *m_request.bakedLight;
        if (const auto place = baked.places->find({m_scene.objects.ids()[body.object].number, body.piece});
            place != baked.places->end() && place->second.source == body.mesh) {
            body.mesh = place->second.mesh;
            give(baked.lightmap, baked.direction, place->second.scaleOffset);
        }
    }

    const scene::Scene& m_scene;
    const LayoutRequest& m_request;
    assets::AssetStore& m_store;
    scene::Geometry m_geometry;
    Diagnostics& m_diagnostics;
    std::map<const assets::LightingData::Lightmap*, std::pair<assets::TexturePtr, assets::TexturePtr>> m_unityLightmaps;
};

/// As in Unity, materials beyond the last submesh draw it again, and a part's submeshes with none are not drawn.
template <class Add>
void forEachPart(const scene::Object& object, const scene::Piece& piece, Add add) {
    const int submeshes = static_cast<int>(piece.mesh->submeshes.size());
    const int materials = static_cast<int>(object.materials.size());
    const int ownSlots = piece.submeshSlots.empty() ? submeshes : piece.modelSlots;
    for (int submesh = 0; submesh < submeshes && (object.part.empty() || submesh < std::max(materials, 1)); ++submesh) {
        const int slot = piece.slotOf(submesh, materials);
        add(submesh, slot < 0 ? scene::MaterialId() : object.materials[slot], 0);
        for (int extra = ownSlots; extra < materials && piece.slotOf(submesh, ownSlots) == ownSlots - 1; ++extra)
            add(submesh, object.materials[extra], extra - ownSlots + 1);
    }
}

std::shared_ptr<const gl::InstanceTable> instancesOf(const std::vector<Body>& bodies) {
    gl::InstanceTable table(bodies.size());
    for (std::size_t row = 0; row < bodies.size(); ++row)
        table.setRow(row, bodies[row].mesh, *bodies[row].uniforms);
    return std::make_shared<const gl::InstanceTable>(std::move(table));
}

} // namespace

std::shared_ptr<gl::Uniforms> placementUniforms(const glm::mat4& matrix) {
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->set("unity_ObjectToWorld", matrix);
    uniforms->set("unity_WorldToObject", glm::affineInverse(matrix));
    uniforms->set("unity_WorldTransformParams", glm::vec4(0, 0, 0, glm::determinant(glm::mat3(matrix)) < 0 ? -1 : 1));
    return uniforms;
}

assets::TexturePtr loadTexture(assets::AssetStore& store, const assets::TextureSource& source, glsl::TextureShape shape,
                               Diagnostics& diagnostics) {
    if (source.empty())
        return nullptr;
    const Result<assets::TexturePtr> loaded = store.texture(source, shape);
    if (!loaded)
        appendUnique(diagnostics, {loaded.error()});
    return loaded.value_or(nullptr);
}

Layout::Layout(const scene::Scene& scene, const LayoutRequest& request, assets::AssetStore& store) {
    if (request.layers == 0)
        return;
    BodyMaker maker(scene, request, store, diagnostics);
    std::unordered_map<std::uint32_t, int> materialPlaces;
    bodies.reserve(scene.objects.size());
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const scene::Object& object = scene.objects[index];
        const std::vector<scene::Piece> pieces = maker.piecesOf(object);
        for (int place = 0; place < std::ssize(pieces); ++place) {
            const auto body = static_cast<int>(bodies.size());
            bodies.push_back(maker.bodyOf(index, place, pieces[place]));
            bounds = body == 0 ? bodies.back().bounds : bounds.joined(bodies.back().bounds);
            if (pieces[place].moves)
                movingBodies.push_back(body);
            forEachPart(object, pieces[place], [&](int submesh, scene::MaterialId material, int coat) {
                const auto [known, isNew] = materialPlaces.try_emplace(material.number, materials.size());
                if (isNew)
                    materials.push_back(material);
                parts.push_back({body, submesh, known->second, coat});
            });
        }
    }
    if (isCrowded())
        instances = instancesOf(bodies);
}

Layout Layout::moved(std::span<const int> movedBodies, const scene::Scene& scene, const LayoutRequest& request,
                     assets::AssetStore& store) const {
    Layout copy = *this;
    BodyMaker maker(scene, request, store, copy.diagnostics);
    auto table = std::make_shared<gl::InstanceTable>(*instances);
    std::vector<scene::Piece> pieces;
    int object = -1;
    for (const int index : movedBodies) {
        Body& body = copy.bodies[index];
        if (std::exchange(object, body.object) != body.object)
            pieces = maker.piecesOf(scene.objects[object]);
        // Its file has changed meanwhile, which the next frame will find.
        if (body.piece >= std::ssize(pieces) ||
            pieces[body.piece].mesh->submeshes.size() != body.mesh->submeshes.size())
            continue;
        body = maker.bodyOf(object, body.piece, pieces[body.piece]);
        table->setRow(static_cast<std::size_t>(index), body.mesh, *body.uniforms);
    }
    copy.bounds = copy.bodies.front().bounds;
    for (const Body& body : copy.bodies)
        copy.bounds = copy.bounds.joined(body.bounds);
    copy.instances = std::move(table);
    return copy;
}

} // namespace sheen::pipeline
