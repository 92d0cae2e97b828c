#include "tests/render/assets/graph/nodes/node_case.h"

#include <glm/gtc/color_space.hpp>

namespace sheen::test::nodes {

Fragment::Fragment(glm::ivec2 pixel, glm::ivec2 side)
    : pixel(pixel), side(side), screenUV((vec2(pixel) + 0.5f) / vec2(room::pixels)) {
    static const mat4 model = room::model();
    static const mat4 clipToQuad = glm::inverse(room::projection() * room::view() * model);
    const auto onRay = [&](float depth) {
        const vec4 point = clipToQuad * vec4(screenUV * 2.0f - 1.0f, depth, 1);
        return vec3(point) / point.w;
    };
    const vec3 start = onRay(-1), end = onRay(0.9f);
    const vec3 onQuad = glm::mix(start, end, start.z / (start.z - end.z));
    uv = vec2(onQuad) + 0.5f;
    position = model * vec4(onQuad, 1);
    frame = {glm::normalize(vec3(model[0])), glm::normalize(vec3(model[1])), -glm::normalize(vec3(model[2]))};
}

mat3 Fragment::toSpace(Space space) const {
    if (space == Object)
        return glm::inverse(mat3(room::model()));
    if (space == View)
        return room::view();
    return space == Tangent ? glm::transpose(frame) : mat3(1);
}

Input::Input(bool flag) : Input(from("Boolean", "Boolean", {{"m_Value", flag}})) {}

Input::Input(const Value& value, int width)
    : Input(value.kind, [numbers = value.numbers, width](GraphBuilder& graph) {
          std::vector<double> used{numbers.x, numbers.y, numbers.z, numbers.w};
          used.resize(static_cast<std::size_t>(width));
          return graph.constant(used);
      }) {}

Input::Input(mat4 matrix, int rows) {
    Settings settings;
    for (int row = 0; row < rows; ++row)
        settings["m_Row" + QString::number(row)] =
            settingOf(glm::transpose(matrix)[row], std::string_view("xyzw", static_cast<std::size_t>(rows)));
    const QString type = "Matrix" + QString::number(rows);
    *this = from(type, type, settings);
}

Input Input::bound(const QString& kind, Space space) {
    Input input(kind, {});
    input.fields = {{"m_Space", space}};
    return input;
}

Input Input::from(const QString& type, const QString& kind, const Settings& settings) {
    return {kind, [=](GraphBuilder& graph) { return graph.add(type + "Node", ">Out:" + kind, settings)["Out"]; }};
}

Input Input::property(const QString& reference) {
    Input input{QString(), Source()};
    input.reference = reference;
    return input;
}

Settings settingOf(vec4 vector, std::string_view names) {
    Settings setting;
    for (const char name : names)
        setting.insert(QString(name), vector[static_cast<int>(names.find(name))]);
    return setting;
}

vec3 linearOf(vec3 srgb) {
    return glm::convertSRGBToLinear(srgb);
}

vec3 srgbOf(vec3 linear) {
    return glm::convertLinearToSRGB(linear);
}

} // namespace sheen::test::nodes
