#include "tests/render/language/cg_runner.h"

#include "tests/render/gl/test_frame.h"
#include "tests/support/glsl_validator.h"
#include "tests/support/translate_cg.h"

namespace sheen::test {

tl::expected<std::vector<glm::vec4>, QString> CgRunner::run(const std::string& code, int width,
                                                            const gl::Uniforms& uniforms) {
    return translate(code).and_then([&](const auto& program) { return run(*program, width, uniforms); });
}

tl::expected<std::shared_ptr<const glsl::Program>, QString> CgRunner::translate(const std::string& code) const {
    const glsl::Translation translation =
        translateCg(code + "\nfloat4 vert(float4 corner : POSITION) : SV_POSITION { return corner; }\n"
                           "float4 frag(float4 at : SV_POSITION) : SV_Target { return pixel((int)at.x); }\n",
                    precision);
    if (!translation.program)
        return tl::unexpected(describeErrors(translation.diagnostics));
    return translation.program;
}

tl::expected<std::vector<glm::vec4>, QString> CgRunner::run(const glsl::Program& program, int width,
                                                            const gl::Uniforms& uniforms) {
    if (const QString objection = validateGlsl(program); !objection.isEmpty())
        return tl::unexpected(objection);

    gl::Frame frame;
    frame.output = frame.add({.width = width, .height = 1, .format = gl::TargetFormat::Rgba32F});
    frame.commands = {gl::Bind{{{frame.output}}}, gl::Clear{glm::vec4(-99)}, coveringDraw(program, {uniforms})};
    const gl::RunReport report = m_device->run(frame).value();
    if (hasErrors(report.diagnostics))
        return tl::unexpected(describeErrors(report.diagnostics));

    const assets::Image image = m_device->read({frame.output}).value();
    std::vector<glm::vec4> colors(static_cast<std::size_t>(width));
    for (int x = 0; x < width; ++x)
        colors[static_cast<std::size_t>(x)] = image.pixel(x, 0);
    return colors;
}

} // namespace sheen::test
