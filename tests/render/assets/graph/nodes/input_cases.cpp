#include "tests/render/assets/graph/nodes/node_case.h"

namespace sheen::test::nodes {
namespace {

void addBasics(Cases& cases) {
    const vec4 picked(0.8f, 0.45f, 0.3f, 0.6f), decoded(linearOf(picked), picked.a);
    const auto color = [&](int version, int mode) {
        return Settings{{"m_SGVersion", version},
                        {"m_Color", Settings{{"color", settingOf(picked, "rgba")}, {"mode", mode}}}};
    };
    const Cases more{{"Boolean", "Out", {}, true, {{"m_Value", true}}},
                     {"Boolean", "Out", {}, false, {{"m_Value", false}}},
                     {"Color", "Out", {}, decoded, color(1, 0)},
                     {"Color", "Out", {}, picked, color(1, 1)},
                     {"Color", "Out", {}, decoded, color(0, 1)},
                     {"Integer", "Out", {}, -7.0f, {{"m_Value", -7}}},
                     {"Slider", "Out", {}, 0.25f, {{"m_Value", settingOf({0.25f, -1, 2, 0}, "xyz")}}},
                     {"Time", "Time", {}, room::time},
                     {"Time", "SineTime", {}, std::sin(room::time)},
                     {"Time", "CosineTime", {}, std::cos(room::time)},
                     {"Time", "DeltaTime", {}, room::deltaTime},
                     {"Time", "SmoothDelta", {}, room::deltaTime},
                     {"Vector1", "X Out", {1.5f}, 1.5f},
                     {"Vector2", "X Y Out", {1.5f, -2.0f}, vec2(1.5f, -2)},
                     {"Vector3", "X Y Z Out", {1.5f, -2.0f, 3.0f}, vec3(1.5f, -2, 3)},
                     {"Vector4", "X Y Z W Out", {1.5f, -2.0f, 3.0f, 0.5f}, vec4(1.5f, -2, 3, 0.5f)}};
    cases.insert(cases.end(), more.begin(), more.end());
    const float constants[] = {pi, 2 * pi, glm::golden_ratio<float>(), glm::e<float>(), glm::root_two<float>()};
    for (int index = 0; index < 5; ++index)
        cases.push_back({"Constant", "Out", {}, constants[index], {{"m_constant", index}}});
}

void addGeometry(Cases& cases) {
    for (const Space space : {Object, View, World, Tangent}) {
        const Settings older{{"m_Space", space}}, settings{{"m_Space", space}, {"m_SGVersion", 1}};
        const auto axis = [=](int index) {
            return [=](const Fragment& f) { return glm::normalize(f.toSpace(space) * f.frame[index]); };
        };
        const auto toCamera = [=](bool isUnit) {
            return [=](const Fragment& f) { return isUnit ? glm::normalize(f.toCamera(space)) : f.toCamera(space); };
        };
        cases.push_back({"TangentVector", "Out", {}, axis(0), settings});
        cases.push_back({"BitangentVector", "Out", {}, axis(1), settings});
        cases.push_back({"NormalVector", "Out", {}, axis(2), settings});
        cases.push_back({"ViewVector", "Out", {}, toCamera(false), settings});
        cases.push_back({"ViewDirection", "Out", {}, toCamera(true), settings});
        cases.push_back({"ViewDirection", "Out", {}, toCamera(space == Object), older});
    }
    for (const Space space : {Object, View, World, Tangent, AbsoluteWorld}) {
        const auto position = [=](const Fragment& f) {
            const vec3 origins[] = {room::origin, room::camera, vec3(0), f.position, vec3(0)};
            return f.toSpace(space) * (f.position - origins[space]);
        };
        cases.push_back({"Position", "Out", {}, position, {{"m_Space", space}}});
    }
    for (int mode = 0; mode < 5; ++mode) {
        const auto onScreen = [=](const Fragment& f) {
            const vec4 clip = room::projection() * room::view() * vec4(f.position, 1);
            const vec2 centred = f.screenUV * 2.0f - 1.0f, size = room::pixels;
            const vec2 flat[] = {f.screenUV, {}, centred, glm::fract(centred * size / size.y), f.screenUV * size};
            return mode == 1 ? vec4(f.screenUV * clip.w, clip.z, clip.w) : vec4(flat[mode], 0, 0);
        };
        cases.push_back({"ScreenPosition", "Out", {}, onScreen, {{"m_ScreenSpaceType", mode}}, 0.005f});
    }
    // A mesh's last set of UVs stands in for those that it lacks.
    for (int channel = 0; channel < 4; ++channel)
        cases.push_back(
            {"UV", "Out", {}, [](const Fragment& f) { return vec4(f.uv, 0, 1); }, {{"m_OutputChannel", channel}}});
    cases.push_back({"UV", "Out", {}, vec4(0), {{"m_OutputChannel", 5}}});
    cases.push_back({"VertexColor", "Out", {}, vec4(1)});
    cases.push_back({"InstanceID", "Out", {}, 0.0f});
    // Any of the quad's four corners may speak for its triangle.
    cases.push_back({"VertexID", "Out", {}, 1.5f, {}, 1});
}

vec3 oklabMix(vec3 a, vec3 b, float weight) {
    const mat3 lms(0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451, 0.1073969566, 0.0883024619,
                   0.2817188376, 0.6299787005);
    const vec3 roots = glm::mix(glm::pow(a * lms, vec3(1 / 3.0f)), glm::pow(b * lms, vec3(1 / 3.0f)), weight);
    return (roots * roots * roots) * glm::inverse(lms);
}

void addGradients(Cases& cases) {
    const vec3 first(0.9f, 0.1f, 0.2f), second(0.2f, 0.8f, 0.3f), third(0.1f, 0.3f, 1);
    const auto sample = [&](int mode, float time, vec4 wanted, int version = 1) {
        const Settings keys{{"m_SerializableMode", mode},
                            {"m_SerializableColorKeys",
                             QJsonArray{settingOf({first, 0.2f}), settingOf({second, 0.6f}), settingOf({third, 0.8f})}},
                            {"m_SerializableAlphaKeys",
                             QJsonArray{settingOf({0.2f, 0, 0, 0}, "xy"), settingOf({0.7f, 1, 0, 0}, "xy")}}};
        cases.push_back({"SampleGradient",
                         "Gradient Time Out",
                         {Input::from("Gradient", "Gradient", keys), time},
                         wanted,
                         {{"m_SGVersion", version}}});
    };
    sample(0, -1, {first, 0.2f});
    sample(0, 0.3f, {glm::mix(first, second, 0.25f), 0.35f});
    sample(0, 0.7f, {glm::mix(second, third, 0.5f), 0.55f});
    sample(0, 2, {third, 0.7f});
    sample(0, 0.3f, {linearOf(glm::mix(first, second, 0.25f)), 0.35f}, 0);
    sample(1, 0.3f, {second, 0.7f});
    sample(2, 0.3f, {oklabMix(first, second, 0.25f), 0.35f});

    for (const float t : {500.0f, 3000.0f, 9000.0f}) {
        const vec3 color(56100000 * std::pow(t, -1.5f) + 148,
                         t > 6500 ? 35200000 * std::pow(t, -1.5f) + 184 : 100.04f * std::log(t) - 623.6f,
                         194.18f * std::log(t) - 1448.6f);
        cases.push_back({"Blackbody", "Temperature Out", {t}, saturate(color / 255.0f) * std::min(t / 1000, 1.0f)});
    }
}

void addMatrices(Cases& cases) {
    const mat4 rows(1, 2, 3, 4, -5, 6, 7, 8, 9, 0.5, -2, 1, 3, -1, 0.25, 2);
    const auto settings = [&](std::string_view names) {
        Settings all;
        for (int row = 0; row < std::ssize(names); ++row)
            all["m_Row" + QString::number(row)] = settingOf(rows[row], names);
        return all;
    };
    cases.push_back({"Matrix2", "Out", {}, glm::transpose(mat2(rows)), settings("xy")});
    cases.push_back({"Matrix3", "Out", {}, glm::transpose(mat3(rows)), settings("xyz")});
    cases.push_back({"Matrix4", "Out", {}, glm::transpose(rows), settings("xyzw")});

    const mat4 m = room::model(), v = room::view(), p = room::projection();
    const mat4 forward[] = {m, v, p, p * v};
    const mat4 older[] = {v * m,          v, p, p * v, glm::transpose(v * m), glm::transpose(glm::inverse(v * m)), m,
                          glm::inverse(m)};
    for (int index = 0; index < 8; ++index) {
        cases.push_back({"TransformationMatrix",
                         "Out",
                         {},
                         index % 2 ? glm::inverse(forward[index / 2]) : forward[index / 2],
                         {{"m_matrix", -1}, {"m_MatrixType", index}}});
        cases.push_back({"TransformationMatrix", "Out", {}, older[index], {{"m_matrix", index}}});
    }
}

void addMaterials(Cases& cases) {
    const float speculars[] = {glm::mix(0.034f, 0.048f, 0.25f), 0.03f, 0.02f, 0.018f, 0.04f, 1 / 9.0f};
    for (int type = 0; type < 6; ++type)
        cases.push_back({"DielectricSpecular",
                         "Out",
                         {},
                         speculars[type],
                         {{"m_Material", Settings{{"type", type}, {"range", 0.25}, {"indexOfRefraction", 2}}}},
                         0.0002f});
    const glm::ivec3 thousandths[] = {{560, 570, 580}, {972, 960, 915}, {913, 921, 925}, {1000, 766, 336},
                                      {955, 637, 538}, {550, 556, 554}, {660, 609, 526}, {542, 497, 449},
                                      {662, 655, 634}, {672, 637, 585}};
    for (int metal = 0; metal < 10; ++metal)
        cases.push_back({"MetalReflectance", "Out", {}, vec3(thousandths[metal]) / 1000.0f, {{"m_Material", metal}}});
}

void addDeformations(Cases& cases) {
    const vec3 given[] = {{1, 2, 3}, {0, 1, 0}, {-1, 0, 0}};
    const QStringList parts{"Position", "Normal", "Tangent"};
    for (int part = 0; part < 3; ++part) {
        for (const char* type : {"LinearBlendSkinning", "SpriteSkinning", "UniversalSpriteSkinning"})
            cases.push_back({type,
                             "VertexPosition VertexNormal VertexTangent Skinned" + parts[part],
                             {given[0], given[1], given[2]},
                             given[part]});
        const auto undeformed = [=](const Fragment& f) {
            return std::array{vec3(f.uv - 0.5f, 0), vec3(0, 0, -1), vec3(1, 0, 0)}.at(part);
        };
        cases.push_back({"ComputeDeform", "Deformed" + parts[part], {}, undeformed});
    }
}

float fogAt(float distance) {
    return (distance - room::nearPlane) / room::fogEnd;
}

float rawDepthAt(float distance) {
    const vec4 clip = room::projection() * vec4(0, 0, -distance, 1);
    return clip.z / clip.w / 2 + 0.5f;
}

void addDepths(Cases& cases) {
    const Input screen = Input::bound("ScreenPosition");
    for (int mode = 0; mode < 3; ++mode) {
        const auto inUnits = [=](float distance) {
            return std::array{distance / room::farPlane, rawDepthAt(distance), distance}.at(mode);
        };
        const Settings settings{{"m_DepthSamplingMode", mode}};
        cases.push_back({"SceneDepth", "UV Out", {screen}, inUnits(room::wallDepth), settings});
        cases.push_back({"SceneDepthDifference",
                         "SceneUV PositionWS Out",
                         {screen, Input::bound("Position")},
                         [=](const Fragment& f) { return inUnits(room::wallDepth) - inUnits(f.depth()); },
                         settings});
    }
}

void addLighting(Cases& cases) {
    // The harmonics of a gradient are smooth, so sideways they give its equator give or take.
    const vec3 sideways(1, 0, 0);
    for (const char* type : {"BakedGI", "BakedGAbstractMaterial"}) {
        for (const bool scales : {false, true})
            cases.push_back({type,
                             "Position Normal StaticUV DynamicUV Out",
                             {vec3(0), sideways, vec2(0), vec2(0)},
                             room::equator,
                             {{"m_ApplyScaling", scales}},
                             0.1f});
    }
    cases.push_back({"LightProbe", "Normal Out", {sideways}, room::equator, {}, 0.1f});
    cases.push_back({"Ambient", "Color/Sky", {}, room::sky});
    cases.push_back({"Ambient", "Equator", {}, room::equator});
    cases.push_back({"Ambient", "Ground", {}, room::ground});
    cases.push_back({"MainLightDirection", "Direction", {}, room::lightDirection});
    cases.push_back({"ReflectionProbe",
                     "ViewDir Normal LOD Out",
                     {sideways, glm::normalize(vec3(1, 1, 0)), 0.0f},
                     vec3(room::face({0, 1, 0})),
                     {},
                     0.01f});
}

} // namespace

Cases inputCases() {
    Cases cases;
    for (const auto add : {addBasics, addGeometry, addGradients, addMatrices, addMaterials, addDeformations})
        add(cases);
    return cases;
}

Cases sceneCases() {
    const Input screen = Input::bound("ScreenPosition");
    const vec3 forward = glm::inverse(room::view()) * vec4(0, 0, -1, 0);
    const float halfHeight = 1 / room::projection()[1][1];
    const vec3 reach = (glm::abs(room::model()[0]) + glm::abs(room::model()[1])) / 2.0f;
    Cases cases{
        {"Camera", "Position", {}, room::camera},
        {"Camera", "Direction", {}, forward},
        {"Camera", "Orthographic", {}, 0.0f},
        {"Camera", "NearPlane", {}, room::nearPlane},
        {"Camera", "FarPlane", {}, room::farPlane},
        {"Camera", "ZBufferSign", {}, 1.0f},
        {"Camera", "Width", {}, 1.5f * halfHeight},
        {"Camera", "Height", {}, halfHeight},
        {"EyeIndex", "Out", {}, 0.0f},
        {"Fog", "Position Color", {vec3(0)}, vec4(room::fog, 1)},
        {"Fog",
         "Position Density",
         {Input::bound("Position", Object)},
         [](const Fragment& f) { return fogAt(f.depth()); },
         {},
         0.002f,
         true},
        {"Object", "Position", {}, room::origin},
        {"Object", "Scale", {}, room::scale},
        {"Object", "WorldBoundsMin", {}, room::origin - reach, {}, 0.002f, true},
        {"Object", "WorldBoundsMax", {}, room::origin + reach, {}, 0.002f, true},
        {"Object", "BoundsSize", {}, 2.0f * reach, {}, 0.002f, true},
        {"SceneColor", "UV Out", {screen}, glm::mix(room::wall, room::fog, fogAt(room::wallDepth)), {}, 0.002f, true},
        {"Screen", "Width", {}, static_cast<float>(room::pixels.x)},
        {"Screen", "Height", {}, static_cast<float>(room::pixels.y)},
        {"UniversalSampleBuffer", "UV Output", {screen}, -forward, {{"m_BufferType", 0}}, 0.01f, true},
        {"UniversalSampleBuffer", "UV Output", {screen}, vec2(0), {{"m_BufferType", 1}}},
        // Only a full-screen pass has a source.
        {"UniversalSampleBuffer", "UV Output", {screen}, vec4(0, 0, 0, 1), {{"m_BufferType", 2}}}};
    addDepths(cases);
    addLighting(cases);
    return cases;
}

} // namespace sheen::test::nodes
