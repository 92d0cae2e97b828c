#pragma once

#include "render/gl/frame.h"

#include <glm/vec2.hpp>

#include <map>
#include <unordered_set>

namespace sheen::pipeline {

/// Commands that begin with their own Bind, so that the section can be left out.
struct Section {
    std::vector<gl::Command> commands;
    /// The kept target that is all it makes. It is skipped while that target holds the same work.
    std::optional<gl::TargetId> fills;
    /// Housekeeping that is no draw of the scene's: traces and the frame inspector leave it out.
    bool hidden = false;
};

/// A frame being recorded. A section is added when it is complete, and so after those that it asked for.
struct Plan {
    gl::Frame frame; ///< Its targets; the commands are in `sections`.
    std::vector<Section> sections;
    std::map<gl::TargetId, glm::vec2> perspectiveDepths; ///< Near and far planes, to show such targets legibly.
    Diagnostics diagnostics;
    bool animated = false;

    gl::TargetId addTarget(std::string name, glm::ivec2 size, gl::TargetFormat format, int samples = 1);
    gl::Target& target(gl::TargetId id) { return frame.targets[static_cast<std::size_t>(id)]; }

    /// For the lists of shaders and variants, which outlive the plan: each is read once, however many objects share it.
    void report(const Diagnostics& findings);

private:
    std::unordered_set<const Diagnostic*> m_reported;
};

glm::ivec2 sizeOf(const gl::Target& target);
bool isDepthFormat(gl::TargetFormat format);

} // namespace sheen::pipeline
