#include "render/assets/mesh/fbx/fbx_model.h"

#include "render/assets/mesh/fbx/fbx_geometry.h"
#include "render/assets/mesh/fbx/fbx_takes.h"
#include "render/assets/mesh/mesh_geometry.h"

#include <QByteArray>

namespace sheen::assets::fbx {

namespace {

glm::mat3 axesOf(const Record& settings) {
    glm::mat3 turn(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const double axis = propertyOf(settings, name).number(row);
        turn[axis >= 2 ? 2 : axis >= 1 ? 1 : 0][row++] = propertyOf(settings, name + "Sign").number(1) < 0 ? -1 : 1;
    }
    return glm::determinant(turn) == 0 ? glm::mat3(1) : turn;
}

/// The text form has it in Base64, in pieces.
std::string contentOf(const Record& video, bool isBinary) {
    std::string bytes;
    for (const std::string& piece : video["Content"].texts)
        bytes += isBinary ? piece : QByteArray::fromBase64(QByteArray::fromStdString(piece)).toStdString();
    return bytes;
}

class Converter {
public:
    Converter(const Document& document, bool isBinary) : m_document(document) {
        for (const Object& object : document.objects()) {
            // Videos of one file share the first one's content.
            if (std::string bytes = object.record->name == "Video" ? contentOf(*object.record, isBinary) : "";
                !bytes.empty()) {
                m_images.emplace((*object.record)["RelativeFilename"].text(), m_model.images.size());
                m_model.images.push_back(std::move(bytes));
            }
        }
    }

    SourceModel convert() {
        const double centimetres = propertyOf(m_document.settings(), "UnitScaleFactor").number(1);
        m_source.metresPerUnit = centimetres > 0 ? static_cast<float>(centimetres / 100) : 1;
        m_source.axes = axesOf(m_document.settings());
        m_source.framesPerSecond = framesPerSecondOf(m_document);
        addNodes();
        for (std::size_t node = 1; node < m_nodes.size(); ++node)
            addMesh(m_model.nodes[node], m_nodes[node]);
        addTakes(m_model, m_document, m_nodes);
        return std::move(m_source);
    }

private:
    /// A geometry as one node places it.
    struct Placed {
        glm::mat4 matrix;
        int mesh = -1;
        Geometry geometry; ///< Without its mesh.
    };

    void addNodes() {
        std::vector<std::pair<const Object*, int>> waiting = {{&m_document.objects().front(), -1}};
        while (!waiting.empty()) {
            const auto [object, parent] = waiting.back();
            waiting.pop_back();
            const auto index = static_cast<int>(m_nodes.size());
            // These belong to the modelling program's window.
            const bool isFurniture = object->name.starts_with("Producer ") || object->name == "Camera Switcher";
            if (isFurniture || !m_indices.emplace(object, index).second)
                continue;
            const Placement placement(*object, parent < 0 ? glm::vec3(0) : m_nodes[parent].placement.pivot());
            m_nodes.push_back({object, placement});
            m_model.nodes.push_back({.name = object->name,
                                     .parent = parent,
                                     .pose = placement.pose(placement.rest()),
                                     .visible = object->number("Visibility", 1) != 0});
            const std::vector<const Object*> children = object->linked("Model");
            for (auto child = children.rbegin(); child != children.rend(); ++child)
                waiting.emplace_back(*child, index);
        }
    }

    int indexOf(const Object* node) const { return m_indices.contains(node) ? m_indices.at(node) : 0; }

    const Placed& place(const Object& object, const NodeSource& node, int materialCount) {
        std::deque<Placed>& known = m_placed[{&object, materialCount}];
        if (const auto same = std::ranges::find(known, node.placement.geometry(), &Placed::matrix); same != known.end())
            return *same;
        Placed& placed = known.emplace_back(Placed{node.placement.geometry(), -1, readGeometry(object, materialCount)});
        Mesh mesh = std::move(placed.geometry.mesh);
        if (mesh.indices.empty())
            return placed;
        mesh.name = node.object->name;
        if (placed.matrix != glm::mat4(1))
            transformMesh(mesh, placed.matrix);
        for (std::size_t bone = 0; bone < mesh.bindPoses.size(); ++bone) {
            const glm::vec3 bonePivot = m_nodes[indexOf(placed.geometry.bones[bone])].placement.pivot();
            mesh.bindPoses[bone] =
                glm::translate(glm::mat4(1), -bonePivot) * glm::translate(mesh.bindPoses[bone], node.placement.pivot());
        }
        m_source.hasSmoothingGroups |= !(*object.record)["LayerElementSmoothing"].children.empty();
        placed.mesh = static_cast<int>(m_model.meshes.size());
        m_model.meshes.push_back(std::move(mesh));
        return placed;
    }

    void addMesh(Model::Node& node, NodeSource& source) {
        const std::vector<const Object*> geometries = source.object->linked("Geometry");
        const std::vector<const Object*> materials = source.object->linked("Material");
        const std::vector<const Object*> ownTextures = source.object->linked("Texture");
        const Placed& placed = place(geometries.empty() ? *source.object : *geometries.front(), source,
                                     static_cast<int>(materials.size()));
        node.mesh = placed.mesh;
        if (node.mesh < 0)
            return;
        for (const std::size_t place : placed.geometry.materials)
            node.materials.push_back(materialOf(materials.empty() ? nullptr : materials[place],
                                                place < ownTextures.size() ? ownTextures[place] : nullptr));
        for (const Object* bone : placed.geometry.bones)
            node.bones.push_back(indexOf(bone));
        source.channels = placed.geometry.channels;
        for (const Object* channel : source.channels)
            node.shapeWeights.push_back(channel ? static_cast<float>((*channel->record)["DeformPercent"].number(0))
                                                : 0);
    }

    ModelMaterial::Picture pictureOf(const Object* texture) const {
        if (texture && !texture->linked("Texture").empty())
            texture = texture->linked("Texture").front();
        if (!texture)
            return {};
        const Record& record = *texture->record;
        const std::string_view relative = record["RelativeFilename"].text();
        const std::vector<const Object*> videos = texture->linked("Video");
        const auto image =
            m_images.find(videos.empty() ? relative : (*videos.front()->record)["RelativeFilename"].text());
        return {.path = std::string(relative.empty() ? record["FileName"].text() : relative),
                .image = image == m_images.end() ? -1 : image->second,
                .tiling = texture->vector("Scaling", glm::vec3(1)),
                .offset = texture->vector("Translation", glm::vec3(0))};
    }

    /// FBX 6 connects a texture to the node instead of the material.
    int materialOf(const Object* object, const Object* nodesTexture) {
        const auto [found, isNew] = m_materials.try_emplace(object, m_model.materials.size());
        if (!isNew)
            return found->second;
        ModelMaterial& material = m_model.materials.emplace_back();
        if (!object)
            return found->second;

        material.name = object->name;
        const auto mapOf = [&](std::string_view property, const Object* other = nullptr) {
            return pictureOf(object->linkedTo(property) ? object->linkedTo(property) : other);
        };
        material.maps[ModelMaterial::Albedo] = mapOf("DiffuseColor", nodesTexture);
        material.maps[ModelMaterial::Normal] = mapOf("NormalMap", object->linkedTo("Bump"));
        material.maps[ModelMaterial::Emission] = mapOf("EmissiveColor");
        // A texture takes the colour's place.
        const bool isTextured = !material.maps[ModelMaterial::Albedo].path.empty();
        ModelMaterial::Numbers& numbers = material.numbers;
        numbers.color = {isTextured ? glm::vec3(1) : object->vector("DiffuseColor", glm::vec3(0.8f)),
                         object->number("Opacity", 1)};
        numbers.emission =
            object->vector("EmissiveColor", glm::vec3(0)) * static_cast<float>(object->number("EmissiveFactor", 1));
        numbers.alpha = numbers.color.a < 1 ? ModelMaterial::Alpha::Blend : ModelMaterial::Alpha::Opaque;
        return found->second;
    }

    const Document& m_document;
    SourceModel m_source;
    Model& m_model = m_source.model;
    std::vector<NodeSource> m_nodes;
    std::map<const Object*, int> m_indices;
    std::map<const Object*, int> m_materials;
    std::map<std::string_view, int> m_images; ///< By file name.
    std::map<std::pair<const Object*, int>, std::deque<Placed>> m_placed;
};

} // namespace

SourceModel readModel(std::string_view bytes, const WorkNotice& notice) {
    const Document document(parse(bytes, notice));
    return Converter(document, bytes.starts_with("Kaydara")).convert();
}

} // namespace sheen::assets::fbx
