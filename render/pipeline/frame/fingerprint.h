#pragma once

#include "render/pipeline/frame/hash.h"
#include "render/pipeline/frame/plan.h"

#include <unordered_map>

namespace sheen::pipeline {

/// Stands for everything that some commands read, down to the uniforms that their programs use and no others. Work
/// with an unchanged fingerprint need not be done again, and nothing has to list what it depends on.
class Fingerprint {
public:
    void add(const gl::Frame& frame, const std::vector<gl::Command>& commands);

    bool operator==(const Fingerprint& other) const { return m_hasher.value() == other.m_hasher.value(); }

private:
    struct ProgramInputs {
        std::vector<gl::UniformName> numbers;
        std::vector<gl::UniformName> textures;
    };

    void addTarget(const gl::Target& target);
    void addView(const gl::Frame& frame, gl::TargetView view);
    void addState(const lab::DrawState& state);
    void addDraw(const gl::Frame& frame, const gl::Draw& draw);
    void addIdentity(const std::shared_ptr<const void>& object);
    const ProgramInputs& inputsOf(const glsl::Program& program);

    Hasher m_hasher;
    /// Keeps alive whatever was hashed by address, so that nothing else can take the address.
    std::unordered_set<std::shared_ptr<const void>> m_pinned;
    std::unordered_map<const glsl::Program*, ProgramInputs> m_inputs;
};

} // namespace sheen::pipeline
