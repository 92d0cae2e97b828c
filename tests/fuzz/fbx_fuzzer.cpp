#include "render/assets/mesh/fbx/fbx_model.h"
#include "render/assets/mesh/posing.h"
#include "render/assets/mesh/unity_space.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/render/assets/mesh/sample_models.h"

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace sheen::test;
    return seedCorpus(*argc, *argv,
                      {fbxArm, oldFbxTriangle, binaryFbxTriangle(),
                       fbxTriangle(fbxAxis("Up", 2, 1), fbxLayer("UV", "UV", 0, 2, "0,0,1,0,0,1"))});
}

void sheen::test::fuzz(std::string_view bytes) try {
    const assets::Model model =
        assets::inUnitySpace(assets::fbx::readModel(bytes, [](std::int64_t) {}), "fuzz", assets::Format::Fbx, {});
    for (const assets::Mesh& mesh : model.meshes)
        assets::posedMesh(mesh, {mesh.bindPoses, std::vector<float>(mesh.shapes.size(), 50)});
} catch (const assets::ModelFault&) {
    return;
}
