#pragma once

#include "render/pipeline/world/world.h"

#include <initializer_list>

namespace sheen::pipeline {

/// A draw's own uniforms, which win over its material's. Null entries are ignored.
using OwnUniforms = std::initializer_list<gl::UniformsPtr>;

/// Records the commands of one section.
class Recorder {
public:
    /// Draws search `sharedUniforms` after their material.
    Recorder(World& world, Stage firstStage, std::vector<gl::UniformsPtr> sharedUniforms, bool mirrored = false);

    void expectDraws(std::size_t count) { m_commands.reserve(m_commands.size() + count); }
    void bind(gl::Bind targets) { m_commands.emplace_back(std::move(targets)); }
    void clear(gl::Clear what) { m_commands.emplace_back(what); }
    void copy(gl::TargetId from, gl::TargetId to) { m_commands.emplace_back(gl::Copy{{from}, {to}}); }
    /// For a copy of what another section has recorded.
    void repeat(gl::Command command) { m_commands.push_back(std::move(command)); }
    void generateMipmaps(gl::TargetId target) { m_commands.emplace_back(gl::GenerateMipmaps{target}); }

    /// Compiles the pass if need be, and reports what that found.
    const PreparedPass& compile(PreparedMaterial& material, const passes::PassPtr& pass, KeywordMask keywords);

    // Each returns the draw for last changes, until the next command; or null when the pass has errors.
    gl::Draw* draw(DrawKind kind, PreparedMaterial& material, const PreparedPass& prepared, const assets::MeshPtr& mesh,
                   int submesh, OwnUniforms own);
    gl::Draw* draw(const Item& item, const PreparedPass& prepared, OwnUniforms own = {});
    gl::Draw* draw(InternalPass pass, KeywordMask keywords, const assets::MeshPtr& mesh, OwnUniforms own);
    gl::Draw* drawScreen(InternalPass pass, KeywordMask keywords = 0, OwnUniforms own = {});

    /// Draws the item with an engine pass, which can read the item's material.
    gl::Draw* drawReplaced(const Item& item, InternalPass pass);

    /// Adds what was recorded to the plan.
    void finish(Section section = {});

    Stage stage;
    std::vector<gl::UniformsPtr> shared;
    int light = -1; ///< For the labels of the draws that follow.
    /// The colour attachment whose alpha holds how much of the background still shows, for a transparent picture.
    std::optional<int> transmittance;

private:
    const PreparedPass* compile(InternalPass pass, KeywordMask keywords);

    World& m_world;
    bool m_mirrored;
    std::vector<gl::Command> m_commands;
};

} // namespace sheen::pipeline
