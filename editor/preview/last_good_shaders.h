#pragma once

#include "render/pipeline/renderer.h"

#include <map>

namespace sheen::editor {

/// Draws a scene with the newest version of its shaders that works, so the view stays alive while the code is broken.
class LastGoodShaders {
public:
    struct Drawn {
        pipeline::Rendering rendering; ///< Its diagnostics are always those of the newest code.
        bool stale = false;
    };

    /// `sameScene` promises that only the camera, the time or the size differs from the call before. With a
    /// retyped number, the shaders are those of that call.
    Result<Drawn> draw(pipeline::Renderer& renderer, const scene::Scene& scene, pipeline::RenderOptions options,
                       bool sameScene);

    using Shaders = std::map<std::string, passes::ShaderPtr>;
    /// What the last call drew with.
    const Shaders& shaders() const { return m_good; }

private:
    Shaders m_good;
    std::ptrdiff_t m_goodErrors = 0; ///< Errors that even these give, as from a missing model.
    Shaders m_broken;
    Diagnostics m_brokenDiagnostics;
};

} // namespace sheen::editor
