#include "render/gl/instance_table.h"

#include <algorithm>
#include <string_view>

namespace sheen::gl {
namespace {

constexpr InstanceTable::Column instanceColumns[] = {{"unity_ObjectToWorld", 0, 16},
                                                     {"unity_WorldToObject", 16, 16},
                                                     {"unity_LightmapST", 32, 4},
                                                     {"unity_RendererBounds_Min", 36, 4},
                                                     {"unity_RendererBounds_Max", 40, 4}};

} // namespace

const InstanceTable::Column* InstanceTable::columnOf(UniformName name) {
    const Column* found = std::ranges::find(instanceColumns, name, &Column::name);
    return found == std::end(instanceColumns) ? nullptr : found;
}

void InstanceTable::setRow(std::size_t row, const assets::MeshPtr& mesh, const Uniforms& uniforms) {
    float* const start = &numbers[row * stride];
    for (const Column& column : instanceColumns) {
        const std::span<const float> given = uniforms.numbers(column.name);
        std::copy_n(given.begin(), std::min(given.size(), column.count), start + column.offset);
    }
    meshes[row] = mesh;
    const std::string_view bytes(reinterpret_cast<const char*>(start), stride * sizeof(float));
    hashes[row] = std::hash<std::string_view>()(bytes) + std::hash<assets::MeshPtr>()(mesh);
}

} // namespace sheen::gl
