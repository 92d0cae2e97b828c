#include "render/compiler/source/files.h"
#include "render/scene/geometry.h"
#include "render/scene/input.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/render/scene/binary_scene_writer.h"
#include "tests/render/scene/unity_text.h"

#include <QTemporaryDir>

namespace {

/// In an input, what follows this is a prefab that the scene can refer to.
constexpr std::string_view prefabMark = "PREFAB\n";
constexpr int prefabGuid = 4;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace sheen::test::unity;
    const std::string plain = drawn({.name = "A"}) + drawn({.id = 20, .name = "B", .father = 11}) + camera(30) +
                              component(108, 30, 3, "m_Type: 2\nm_Range: 7\nm_Shadows:\n  m_Type: 2");
    const std::string instanced =
        instance(40, prefabGuid, modification(23, "'m_Materials.Array.data[1]'", "", defaultMaterial), 11) +
        stripped(4, 41, 40, 21) + entity({.id = 50, .name = "C", .father = 41});
    const std::string skinned =
        entity({.name = "A"}) + storedTriangle(5, 14) +
        component(137, 10, 2, "m_Mesh: {fileID: 5}\nm_Bones:\n- {fileID: 11}\nm_BlendShapeWeights:\n- 50");
    return sheen::test::seedCorpus(
        *argc, *argv,
        {plain + instanced + std::string(prefabMark) + plain, skinned, sheen::test::BinarySceneWriter::convert(plain)});
}

void sheen::test::fuzz(std::string_view bytes) {
    static const QTemporaryDir project;
    static assets::AssetStore store;
    const auto write = [](const char* name, std::string_view content) {
        std::string path = project.filePath(name).toStdString();
        if (!writeAtomically(path, content))
            std::abort();
        store.invalidate(path);
        return path;
    };
    static const std::string meta = write("a.prefab.meta", "guid: " + unity::guid(prefabGuid));
    const std::size_t mark = bytes.find(prefabMark);
    write("a.prefab", mark == std::string_view::npos ? "" : bytes.substr(mark + prefabMark.size()));
    if (const auto loaded = scene::loadInput(write("a.unity", bytes.substr(0, mark)), store))
        scene::ballAround(loaded->scene, {}, store);
}
