#pragma once

#include "render/compiler/glsl/program.h"

#include <list>
#include <memory>

namespace sheen::glsl {

/// Spares the driver while a number in the code is being changed.
///
/// When a program differs from a recent one in nothing but a few literals, those become uniforms. From then on,
/// changing them gives GLSL that the driver already has.
class LiveLiterals {
public:
    /// What to draw `program` with: itself, or an equivalent whose `liveValues` go to the uniform `liveValuesName`.
    std::shared_ptr<const Program> adapt(const std::shared_ptr<const Program>& program);

private:
    struct Family {
        std::uint64_t shapeHash = 0;
        std::vector<float> values; ///< Of the literals, as last compiled.
        std::vector<bool> live;
    };
    std::list<Family> m_recent;
};

constexpr const char* liveValuesName = "sheen_Live";

} // namespace sheen::glsl
