#include "tests/render/gl/test_frame.h"

#include <algorithm>

namespace sheen::test {

glsl::StageCode glslStage(glsl::Stage stage, const std::string& text) {
    glsl::StageCode code{.stage = stage, .text = "#version 410\n\n" + text + '\n'};
    for (int line = 1; line <= std::ranges::count(code.text, '\n'); ++line)
        code.origins.push_back({.line = 100 + line});
    return code;
}

glsl::Program fragmentProgram(const std::string& declarations, const std::string& body) {
    return {.stages = {glslStage(glsl::Stage::Vertex,
                                 "layout(location = 0) in vec4 p; layout(location = 9) in vec4 t; out vec2 uv;\n"
                                 "void main() { gl_Position = p; uv = t.xy; }"),
                       glslStage(glsl::Stage::Fragment, "in vec2 uv; layout(location = 0) out vec4 color; " +
                                                            declarations + "\nvoid main() { " + body + " }")},
            .files = {"a.shader"},
            .location = {"a.shader", 7, 1},
            .colorOutputs = 1};
}

gl::Draw coveringDraw(glsl::Program program, std::vector<gl::Uniforms> uniforms) {
    glsl::computeHashes(program);
    const assets::Mesh quad{.positions = {{-1, -1, 0}, {-1, 1, 0}, {1, 1, 0}, {1, -1, 0}},
                            .uvs = {{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}}},
                            .indices = {0, 1, 2, 0, 2, 3},
                            .submeshes = {{"", 0, 6}}};
    gl::Draw draw{.program = std::make_shared<glsl::Program>(std::move(program)),
                  .mesh = std::make_shared<assets::Mesh>(quad)};
    for (gl::Uniforms& set : uniforms)
        draw.uniforms.push_back(std::make_shared<gl::Uniforms>(std::move(set)));
    return draw;
}

gl::Frame smallFrame(gl::TargetFormat format) {
    gl::Frame frame;
    frame.output = frame.add({.width = 4, .height = 4, .format = format});
    const gl::TargetId depth = frame.add({.width = 4, .height = 4, .format = gl::TargetFormat::DepthStencil});
    frame.commands = {gl::Bind{{{frame.output}}, gl::TargetView{depth}}, gl::Clear{glm::vec4(0), true}};
    return frame;
}

} // namespace sheen::test
