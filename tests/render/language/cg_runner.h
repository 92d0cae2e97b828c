#pragma once

#include "render/compiler/source/precision.h"
#include "render/gl/device.h"

#include <QString>

namespace sheen::test {

/// Runs Cg on the driver, with nothing of ShaderLab or the engine around it.
class CgRunner {
public:
    Precision precision = Precision::Desktop;

    /// The colours of a row of `width` pixels that `float4 pixel(int x)` in `code` paints.
    /// The error is what the compiler, glslang or the driver objected to.
    tl::expected<std::vector<glm::vec4>, QString> run(const std::string& code, int width,
                                                      const gl::Uniforms& uniforms = {});

    // The two halves of that.
    tl::expected<std::shared_ptr<const glsl::Program>, QString> translate(const std::string& code) const;
    tl::expected<std::vector<glm::vec4>, QString> run(const glsl::Program& program, int width,
                                                      const gl::Uniforms& uniforms);

private:
    std::unique_ptr<gl::Device> m_device = gl::Device::open().value();
};

} // namespace sheen::test
