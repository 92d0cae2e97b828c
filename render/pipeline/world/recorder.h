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

    /// Calls `drawOne` for each item in turn. But if that made a single draw, the items of the same look and material
    /// that follow join it as instances, for as long as `isAlike` says that they would get the same uniforms. The order
    /// stays. They join several draws too where the order cannot show: a stand-in's, of solid objects that stand apart.
    template <class DrawOne, class IsAlike>
    void drawEach(std::span<const Item* const> items, DrawOne drawOne, IsAlike isAlike) {
        drawJoining(items, drawOne, [&](const Item& drawn, const Item& next) {
            return drawn.material == next.material && isAlike(drawn, next);
        });
    }
    /// For passes that take no light.
    template <class DrawOne>
    void drawEach(std::span<const Item* const> items, DrawOne drawOne) {
        drawEach(items, drawOne, [](const Item&, const Item&) { return true; });
    }

    /// The same with the items' ShadowCaster passes, which most materials draw alike. `drawOne` is given that pass too.
    void drawCasters(std::span<const Item* const> items, KeywordMask keywords,
                     const std::function<void(const Item&, const PreparedPass&)>& drawOne);

    /// Adds what was recorded to the plan.
    void finish(Section section = {});

    Stage stage;
    std::vector<gl::UniformsPtr> shared;
    int light = -1; ///< For the labels of the draws that follow.
    /// The colour attachment whose alpha holds how much of the background still shows, for a transparent picture.
    std::optional<int> transmittance;

private:
    const PreparedPass* compile(InternalPass pass, KeywordMask keywords);
    template <class DrawOne, class MayJoin>
    void drawJoining(std::span<const Item* const> items, DrawOne drawOne, MayJoin mayJoin) {
        for (std::size_t next = 0; next < items.size();) {
            const Item& first = *items[next];
            const std::size_t commandsBefore = m_commands.size();
            drawOne(first);
            std::size_t end = next + 1;
            const std::span<gl::Command> made = std::span(m_commands).subspan(commandsBefore);
            if (first.look >= 0 && m_world.options.joinsDraws && takesInstances(made)) {
                while (end < items.size() && items[end]->look == first.look && mayJoin(first, *items[end]) &&
                       (made.size() == 1 || standsApart(*items[end], items.subspan(next, end - next))))
                    ++end;
            }
            if (end > next + 1)
                join(made, items.subspan(next, end - next));
            next = end;
        }
    }
    static bool takesInstances(std::span<const gl::Command> commands);
    bool standsApart(const Item& item, std::span<const Item* const> others) const;
    void join(std::span<gl::Command> draws, std::span<const Item* const> items) const;

    World& m_world;
    bool m_mirrored;
    std::vector<gl::Command> m_commands;
};

} // namespace sheen::pipeline
