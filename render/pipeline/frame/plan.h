#pragma once

#include "render/pipeline/frame/labels.h"
#include "render/pipeline/frame/render_options.h"

#include <glm/vec2.hpp>

#include <map>
#include <set>
#include <unordered_set>

namespace sheen::pipeline {

/// Commands that begin with their own Bind, so that the section can be left out.
struct Section {
    std::vector<gl::Command> commands;
    /// The kept target that is all it makes. It is skipped while that target holds the same work.
    std::optional<gl::TargetId> fills;
    /// Housekeeping that is no draw of the scene's: traces and the frame inspector leave it out.
    bool hidden = false;
    std::size_t skipped = 0; ///< How many commands at its end are past the draw limit.

    std::span<const gl::Command> due() const { return std::span(commands).first(commands.size() - skipped); }
    /// The targets that its due commands sample or copy from, and those that they change.
    std::set<gl::TargetId> reads() const;
    std::set<gl::TargetId> writes() const;
};

/// A frame being recorded. A section is added when it is complete, and so after those that it asked for.
struct Plan {
    gl::Frame frame; ///< Its targets; the commands are in `sections`.
    std::vector<Section> sections;
    std::map<gl::TargetId, glm::vec2> perspectiveDepths; ///< Near and far planes, to show such targets legibly.
    Diagnostics diagnostics;
    std::set<int> bakesRead; ///< Those that were asked for, whether or not they were there. See Bakes.
    bool animated = false;
    MouseUse mouseUse = MouseUse::None;
    Folding folding;
    std::optional<glsl::RetypedNumber> retyped;
    /// The values of the scene's materials, in view or not, each with its shader.
    std::vector<std::pair<const passes::Shader*, gl::UniformsPtr>> materials;

    gl::TargetId addTarget(TargetLabel label, glm::ivec2 size, gl::TargetFormat format, int samples = 1);
    /// Skips all that follows that many draws, but for hidden sections. With 0, the first clear still runs.
    void stopAfter(int draws);

    /// For the lists of shaders and variants, which outlive the plan: each is read once, however many objects share it.
    void report(const Diagnostics& findings);

private:
    std::unordered_set<const Diagnostic*> m_reported;
};

} // namespace sheen::pipeline
