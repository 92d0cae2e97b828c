#pragma once

#include "render/assets/values/mesh.h"
#include "render/gl/uniforms.h"

namespace sheen::gl {

/// What differs between draws that are joined into one: a row for each object, with its mesh and some of its uniforms.
/// A column counts only for a draw whose first set has that name.
struct InstanceTable {
    struct Column {
        UniformName name;
        std::size_t offset = 0;
        std::size_t count = 0;
    };
    static constexpr std::size_t stride = 44;

    /// Null for a uniform that instances share.
    static const Column* columnOf(UniformName name);

    explicit InstanceTable(std::size_t rows) : numbers(rows * stride), meshes(rows), hashes(rows) {}

    void setRow(std::size_t row, const assets::MeshPtr& mesh, const Uniforms& uniforms);
    std::span<const float> numbersOf(std::size_t row, const Column& column) const {
        return {&numbers[row * stride + column.offset], column.count};
    }

    std::vector<float> numbers;
    std::vector<assets::MeshPtr> meshes;
    std::vector<std::size_t> hashes; ///< Of each row, with the address of its mesh.
};

} // namespace sheen::gl
