#include "render/assets/mesh/fbx/fbx_geometry.h"

#include "render/assets/mesh/bulk_work.h"
#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/triangulation.h"

namespace sheen::assets::fbx {

namespace {

struct Corner {
    std::uint32_t point = 0;
    std::uint32_t polygon = 0;
};

/// Past any list's end, unless the number is an index.
std::uint32_t indexOf(double number) {
    return number >= 0 && number < UINT32_MAX ? static_cast<std::uint32_t>(number) : UINT32_MAX;
}

template <class Vector>
Vector vectorAt(const std::vector<double>& numbers, std::size_t index, Vector fallback) {
    if (index >= numbers.size() / Vector::length())
        return fallback;
    for (int axis = 0; axis < Vector::length(); ++axis)
        fallback[axis] = static_cast<float>(numbers[index * Vector::length() + axis]);
    return fallback;
}

/// A LayerElement's value for each corner. Empty if it has none.
template <class Vector>
std::vector<Vector> layerValues(const Record& layer, std::string_view valuesName, std::string_view indicesName,
                                const std::vector<Corner>& corners, Vector fallback) {
    const std::vector<double>& values = layer[valuesName].numbers;
    const std::vector<double>& indices = layer[indicesName].numbers;
    const std::string_view mapping = layer["MappingInformationType"].text();
    const bool isIndexed = layer["ReferenceInformationType"].text() != "Direct" && !indices.empty();
    std::vector<Vector> list(values.empty() ? 0 : corners.size());
    const bool isByCorner = mapping == "ByPolygonVertex";
    const bool isByPolygon = mapping == "ByPolygon";
    const bool isByPoint = mapping.starts_with("ByVert");
    forEachIndex(list.size(), [&](std::size_t corner) {
        std::size_t index = isByCorner    ? corner
                            : isByPolygon ? corners[corner].polygon
                            : isByPoint   ? corners[corner].point
                                          : 0;
        if (isIndexed)
            index = indexOf(index < indices.size() ? indices[index] : -1);
        list[corner] = vectorAt(values, index, fallback);
    });
    return list;
}

/// The last corner of a polygon is stored with its bits inverted.
std::vector<Corner> cornersOf(const Record& record) {
    const std::size_t points = record["Vertices"].numbers.size() / 3;
    std::vector<Corner> corners;
    corners.reserve(record["PolygonVertexIndex"].numbers.size());
    std::uint32_t polygon = 0;
    for (const double stored : record["PolygonVertexIndex"].numbers) {
        corners.push_back({indexOf(stored < 0 ? -stored - 1 : stored), polygon});
        polygon += stored < 0;
        if (corners.back().point >= points)
            throw ModelFault{ModelFault::Kind::Damaged};
    }
    return corners;
}

void readVertices(Mesh& mesh, const Record& record, const std::vector<Corner>& corners) {
    const std::vector<double>& points = record["Vertices"].numbers;
    mesh.positions.resize(corners.size());
    forEachIndex(corners.size(), [&](std::size_t corner) {
        mesh.positions[corner] = vectorAt(points, corners[corner].point, glm::vec3(0));
    });
    mesh.normals = layerValues(record["LayerElementNormal"], "Normals", "NormalsIndex", corners, glm::vec3(0));
    mesh.colors = layerValues(record["LayerElementColor"], "Colors", "ColorIndex", corners, glm::vec4(1));
    std::size_t set = 0;
    for (const Record& layer : record.children) {
        if (layer.name == "LayerElementUV" && set < mesh.uvs.size())
            mesh.uvs[set++] = layerValues(layer, "UV", "UVIndex", corners, glm::vec2(0));
    }

    const auto tangents =
        layerValues(record["LayerElementTangent"], "Tangents", "TangentsIndex", corners, glm::vec3(0));
    const auto binormals =
        layerValues(record["LayerElementBinormal"], "Binormals", "BinormalsIndex", corners, glm::vec3(0));
    for (std::size_t at = 0; at < std::min({tangents.size(), binormals.size(), mesh.normals.size()}); ++at)
        mesh.tangents.emplace_back(tangents[at],
                                   glm::dot(glm::cross(mesh.normals[at], tangents[at]), binormals[at]) > 0 ? 1 : -1);
}

/// As in Unity, submeshes are in the order in which the polygons first use their materials.
void readPolygons(Geometry& geometry, const Record& record, const std::vector<Corner>& corners, int materialCount) {
    const std::vector<glm::vec1> materials =
        layerValues(record["LayerElementMaterial"], "Materials", "", corners, glm::vec1(0));
    std::map<int, std::vector<std::uint32_t>> triangles;
    for (std::uint32_t first = 0, end = 0; first < corners.size(); first = end) {
        while (end < corners.size() && corners[end].polygon == corners[first].polygon)
            ++end;
        if (end - first < 3)
            continue;
        const float stored = materials.empty() ? 0 : materials[first].x;
        const auto [list, isNew] = triangles.try_emplace(
            stored >= 0 && stored < static_cast<float>(materialCount) ? static_cast<int>(stored) : 0);
        if (isNew)
            geometry.materials.push_back(list->first);
        triangulate(std::span(geometry.mesh.positions).subspan(first, end - first), first, list->second);
    }
    for (const int material : geometry.materials)
        addSubmesh(geometry.mesh, std::move(triangles[material]));
}

void readSkin(Geometry& geometry, const Object& skin, const std::vector<Corner>& corners, std::size_t points) {
    Mesh& mesh = geometry.mesh;
    std::vector<glm::uvec4> bones(points, glm::uvec4(0));
    std::vector<glm::vec4> weights(points, glm::vec4(0));
    for (const Object* cluster : skin.linked("Deformer", "Cluster")) {
        const Record& record = *cluster->record;
        const std::vector<const Object*> bone = cluster->linked("Model");
        const std::vector<double>& indices = record["Indexes"].numbers;
        const std::vector<double>& shares = record["Weights"].numbers;
        if (bone.empty())
            continue;
        for (std::size_t at = 0; at < std::min(indices.size(), shares.size()); ++at) {
            if (const std::uint32_t point = indexOf(indices[at]); point < points)
                addInfluence(bones[point], weights[point], geometry.bones.size(), static_cast<float>(shares[at]));
        }
        // In a file, unlike in Autodesk's SDK, this leads from the mesh's node straight to the bone.
        glm::mat4& bindPose = mesh.bindPoses.emplace_back(1);
        for (int column = 0; column < 4; ++column)
            bindPose[column] = vectorAt(record["Transform"].numbers, column, bindPose[column]);
        geometry.bones.push_back(bone.front());
    }
    for (std::size_t corner = 0; !geometry.bones.empty() && corner < corners.size(); ++corner) {
        mesh.boneIndices.push_back(bones[corners[corner].point]);
        mesh.boneWeights.push_back(weights[corners[corner].point]);
    }
}

BlendShape::Frame frameOf(const Record& shape, float weight) {
    BlendShape::Frame frame{weight};
    const std::vector<double>& positions = shape["Vertices"].numbers;
    const std::vector<double>& normals = shape["Normals"].numbers;
    for (const double point : shape["Indexes"].numbers) {
        const std::size_t at = frame.offsets.size();
        frame.offsets.push_back(
            {indexOf(point), vectorAt(positions, at, glm::vec3(0)), vectorAt(normals, at, glm::vec3(0))});
    }
    return frame;
}

void readShapes(Geometry& geometry, const Object& object) {
    for (const Record& child : object.record->children) {
        if (child.name == "Shape") {
            geometry.mesh.shapes.push_back({std::string(child.text()), {frameOf(child, 100)}});
            geometry.channels.push_back(nullptr);
        }
    }
    for (const Object* deformer : object.linked("Deformer", "BlendShape")) {
        for (const Object* channel : deformer->linked("Deformer", "BlendShapeChannel")) {
            BlendShape& shape = geometry.mesh.shapes.emplace_back(BlendShape{channel->name});
            const std::vector<const Object*> targets = channel->linked("Geometry");
            const std::vector<double>& weights = (*channel->record)["FullWeights"].numbers;
            for (std::size_t at = 0; at < targets.size(); ++at) {
                // Blender keeps other numbers in FullWeights.
                const bool hasWeight = targets.size() > 1 && at < weights.size();
                shape.frames.push_back(
                    frameOf(*targets[at]->record, hasWeight ? static_cast<float>(weights[at]) : 100));
            }
            geometry.channels.push_back(channel);
        }
    }
}

} // namespace

Geometry readGeometry(const Object& object, int materialCount) {
    const Record& record = *object.record;
    const std::vector<Corner> corners = cornersOf(record);
    Geometry geometry;
    readVertices(geometry.mesh, record, corners);
    readPolygons(geometry, record, corners, materialCount);
    if (const std::vector<const Object*> skins = object.linked("Deformer", "Skin"); !skins.empty())
        readSkin(geometry, *skins.front(), corners, record["Vertices"].numbers.size() / 3);
    readShapes(geometry, object);
    if (!geometry.mesh.shapes.empty())
        std::ranges::transform(corners, std::back_inserter(geometry.mesh.points), &Corner::point);
    return geometry;
}

} // namespace sheen::assets::fbx
