#pragma once

#include "render/assets/values/mesh.h"
#include "render/assets/values/texture.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <map>

namespace sheen::assets {

/// A node's place within its parent.
struct NodePose {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// Shear is lost.
    static NodePose of(const glm::mat4& matrix);
    glm::mat4 matrix() const;
};

/// Keys joined by straight lines.
template <class Value>
struct Curve {
    std::vector<float> times; ///< Rising, in seconds.
    std::vector<Value> values;

    Value at(float time, Value whenEmpty) const {
        const std::size_t next = std::ranges::upper_bound(times, time) - times.begin();
        if (next == 0 || next == times.size())
            return times.empty() ? whenEmpty : values[next == 0 ? 0 : next - 1];
        const float part = (time - times[next - 1]) / (times[next] - times[next - 1]);
        if constexpr (std::is_same_v<Value, glm::quat>)
            return glm::slerp(values[next - 1], values[next], part);
        else
            return glm::mix(values[next - 1], values[next], part);
    }
    void add(float time, Value value) {
        times.push_back(time);
        values.push_back(value);
    }
};

/// How one node moves.
struct Track {
    Curve<glm::vec3> position;
    Curve<glm::quat> rotation;
    Curve<glm::vec3> scale;
    std::vector<Curve<float>> shapeWeights;

    NodePose at(float time, const NodePose& rest) const;
    /// `weights`, with those that the track moves in their place.
    std::vector<float> weightsAt(float time, std::vector<float> weights) const;
};

/// A stretch of one of a model's takes.
struct Clip {
    std::string name;
    std::uint32_t take = 0;
    float start = 0;
    float duration = 0;

    /// It loops.
    float takeTime(float time) const { return start + (duration > 0 ? glm::mod(time, duration) : 0); }
};

/// A material as a model file describes it.
struct ModelMaterial {
    enum class Shading { Standard, Gltf, GltfUnlit };
    enum class Alpha { Opaque, Mask, Blend };
    enum Map : std::uint8_t { Albedo, Normal, Emission, Occlusion, MetallicRoughness, MapCount };

    struct Picture {
        std::string path; ///< As the file spells it.
        int image = -1;   ///< Among the model's own.
        glm::vec2 tiling{1};
        glm::vec2 offset{0};
        Wrap wrap = Wrap::Repeat;
    };
    struct Numbers {
        Shading shading = Shading::Standard;
        Alpha alpha = Alpha::Opaque;
        bool twoSided = false;
        glm::vec4 color{1}; ///< sRGB, but for glTF, whose colours are linear.
        glm::vec3 emission{0};
        float metallic = 0;
        float roughness = 0.5f;
        float cutoff = 0.5f;
    };

    std::string name;
    Numbers numbers;
    std::array<Picture, MapCount> maps;
};

/// A tree of nodes that place meshes. The readers give it as the file has it, and importModel() as Unity would.
struct Model {
    struct Node {
        std::string name; ///< Once imported, unlike that of any sibling.
        int parent = -1;
        NodePose pose;
        int mesh = -1;
        std::vector<int> materials; ///< One for each submesh.
        std::vector<int> bones;     ///< The node of each bind pose.
        std::vector<float> shapeWeights;
        bool visible = true;
    };

    std::vector<Node> nodes;  ///< The root comes first, and a parent before its children.
    std::vector<Mesh> meshes; ///< Once imported, each has a name of its own.
    std::vector<ModelMaterial> materials;
    std::vector<std::string> images;       ///< The bytes of embedded picture files.
    std::vector<std::vector<Track>> takes; ///< Each has a track for every node.
    std::vector<Clip> clips;
    std::map<std::pair<int, std::string>, int> nodesByName; ///< By parent and name. readModel() fills it.

    /// Null when there is none of that name.
    const Clip* clip(std::string_view name) const;
    /// The innermost node that is, or holds, all of the node's bones; the node itself if it has none.
    int rootBoneOf(int node) const;
    /// The materials in the order in which the nodes first use them.
    std::vector<int> materialsInUse() const;
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace sheen::assets
