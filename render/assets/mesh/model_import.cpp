#include "render/assets/mesh/model_import.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/base/version_control.h"
#include "render/assets/mesh/assimp_model.h"
#include "render/assets/mesh/fbx/fbx_model.h"
#include "render/assets/mesh/unity_space.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <thread>

namespace sheen::assets {

namespace {

void checkTriangleCount(const Model& model) {
    std::int64_t triangles = 0;
    for (const Model::Node& node : model.nodes)
        triangles += node.mesh < 0 ? 0 : std::ssize(model.meshes[node.mesh].indices) / 3;
    if (triangles == 0)
        throw ModelFault{ModelFault::Kind::NoTriangles};
    if (triangles > limits::meshTriangles)
        throw ModelFault{ModelFault::Kind::TooManyTriangles};
}

} // namespace

tl::expected<Model, ModelFault> importModel(const std::string& path, const WorkNotice& notice) {
    try {
        Result<std::string> bytes = readBytes(path);
        if (!bytes)
            throw ModelFault{ModelFault::Kind::Unreadable, bytes.error().message};
        if (isLfsPointer(*bytes))
            throw ModelFault{ModelFault::Kind::LfsPointer};
        notice(std::ssize(*bytes));

        const Format format = formatOf(path);
        SourceModel source =
            format == Format::Fbx ? fbx::readModel(*bytes, notice) : readWithAssimp(std::move(*bytes), path, notice);
        checkTriangleCount(source.model);
        // The process may well end before that thread does.
        if (source.remains)
            std::thread([remains = std::move(source.remains)] {}).detach();
        return inUnitySpace(std::move(source), stemOf(path), format, readModelImportSettings(path));
    } catch (const ModelFault& fault) {
        return tl::unexpected(fault);
    } catch (const std::bad_alloc&) {
        return tl::unexpected(ModelFault{ModelFault::Kind::OutOfMemory});
    }
}

} // namespace sheen::assets
