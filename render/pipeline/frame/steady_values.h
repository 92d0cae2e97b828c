#pragma once

#include "render/compiler/fold/inputs.h"
#include "render/gl/frame.h"

#include <set>
#include <unordered_set>

namespace sheen::pipeline {

/// The values on which some draws agree, and which stay as they are until the user changes them. That takes in what
/// nothing sets.
class SteadyValues {
public:
    /// It keeps a reference to `moving`, and to the uniforms that it is given.
    SteadyValues(const std::set<std::string>& moving, bool linearColorSpace)
        : m_moving(&moving), m_linearColorSpace(linearColorSpace) {}

    /// Does nothing, and gives false, for a draw without a material.
    bool add(const gl::Draw& draw);
    void addMaterial(const gl::Uniforms& material);

    std::optional<fold::InputValue> operator()(const fold::Input& input) const;
    bool bearOut(std::span<const fold::Assumption> assumptions) const;

private:
    std::optional<fold::InputValue> valueIn(const gl::Uniforms& material, const fold::Input& input) const;
    bool isSetByEngine(gl::UniformName name) const;

    const std::set<std::string>* m_moving;
    bool m_linearColorSpace;
    std::unordered_set<const gl::Uniforms*> m_materials;
    std::vector<const gl::Uniforms*> m_others;
    gl::NameFilter m_otherNames;
    const gl::Draw* m_last = nullptr;
};

} // namespace sheen::pipeline
