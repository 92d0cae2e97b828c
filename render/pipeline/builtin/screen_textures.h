#pragma once

#include "render/pipeline/camera/view.h"

namespace sheen::pipeline {

/// The camera's depth and depth-normals textures, each drawn when it is first asked for.
class ScreenTextures {
public:
    explicit ScreenTextures(const View& view) : m_view(view) {}

    /// Starts them from a G-buffer that the plan has already filled. `normals` holds world normals.
    void useGBuffer(gl::TargetId depth, gl::TargetId normals) { m_gBuffer = {depth, normals}; }

    gl::TargetId depth();
    gl::TargetId depthNormals();
    void provide(const Needs& needs);

    /// A target of the view's size, which every draw that was or will be given uniforms() can read by its name.
    gl::TargetId addTexture(TargetRole role, gl::TargetFormat format);
    gl::UniformsPtr uniforms() const { return m_uniforms; }

private:
    struct GBuffer {
        gl::TargetId depth;
        gl::TargetId normals;
    };

    const View& m_view;
    std::shared_ptr<gl::Uniforms> m_uniforms = std::make_shared<gl::Uniforms>();
    std::optional<GBuffer> m_gBuffer;
    std::optional<gl::TargetId> m_depth;
    std::optional<gl::TargetId> m_depthNormals;
};

} // namespace sheen::pipeline
