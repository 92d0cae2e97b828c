#pragma once

#include "render/assets/base/formats.h"
#include "render/assets/base/unsaved_files.h"
#include "render/assets/material/material.h"
#include "render/assets/mesh/model.h"
#include "render/assets/mesh/posing.h"
#include "render/assets/values/lighting_data.h"
#include "render/assets/values/mesh.h"
#include "render/assets/values/sprite.h"
#include "render/assets/values/texture_source.h"
#include "render/compiler/passes/shader_library.h"

#include <functional>
#include <memory>
#include <stop_token>
#include <typeindex>

namespace sheen::assets {

class GuidIndex;

/// Loads what a scene refers to, and keeps it (failures too) until its files change. A load that was stopped fails with
/// code::cancelled, and is not kept. Thread-safe.
class AssetStore {
public:
    explicit AssetStore(passes::LibraryOptions options = {});
    ~AssetStore();

    passes::ShaderLibrary& shaders();
    UnsavedFiles& unsaved();

    /// The texture as the shape that the sampler needs: a panorama asked for as a cube is converted.
    Result<TexturePtr> texture(const TextureSource& source, glsl::TextureShape shape, const std::stop_token& stop = {});

    Result<ModelPtr> model(const std::string& path, const std::stop_token& stop = {});

    /// A built-in mesh by its name, or one mesh of a file. In a model `part` is its name, and in a file of Unity's its
    /// fileID; none means the first.
    Result<MeshPtr> mesh(const std::string& nameOrPath, const std::string& part = {});

    /// A LightingData.asset.
    Result<LightingDataPtr> lightingData(const std::string& path);

    // While a result is held, asking for it again gives the same one.
    MeshPtr posed(const MeshPtr& mesh, const MeshPose& pose);
    MeshPtr meshOf(const Sprite& sprite, bool isLinear);

    /// A shader's, a graph's or a material's path, or "preset:NAME". Material files are small, and read each time.
    Result<Material> material(const std::string& input, Diagnostics& warnings);

    /// Counts the file among the dependencies, though the store keeps nothing of it.
    void dependOn(const std::string& path);

    /// The index that resolves the references of materials in that project folder.
    std::shared_ptr<GuidIndex> guids(const std::string& project);

    /// What `read` makes of the settings of the project that holds the file. It is read once for each project, and
    /// again after any invalidate(), since a change anywhere may mend or break a reference.
    template <class T>
    std::shared_ptr<const T> ofProjectAround(const std::string& file, T (*read)(const std::string&, AssetStore&)) {
        return std::static_pointer_cast<const T>(
            projectValue(file, typeid(T), [&] { return std::make_shared<const T>(read(file, *this)); }));
    }

    /// Forgets whatever was made from the file, shaders included.
    void invalidate(const std::string& path);
    /// Rises with each invalidate(). Until then, asking again for a texture or a mesh that is held gives the same.
    std::uint64_t revision() const;

    /// The files on disk that were read, or sought in vain, so far.
    std::vector<std::string> dependencies() const;

private:
    std::shared_ptr<const void> projectValue(const std::string& file, std::type_index type,
                                             const std::function<std::shared_ptr<const void>()>& read);
    Result<Material> readMaterial(const Input& input, Diagnostics& warnings);

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sheen::assets
