#include "tests/render/pipeline/stage.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::test {

QString colorMismatch(glm::vec3 actual, glm::vec3 wanted, int tolerance) {
    if (glm::all(glm::lessThanEqual(glm::abs(actual - wanted), glm::vec3((tolerance + 0.5f) / 255))))
        return {};
    return QString::fromStdString(fmt::format("got {:.3f} {:.3f} {:.3f}, not {:.3f} {:.3f} {:.3f}", actual.r, actual.g,
                                              actual.b, wanted.r, wanted.g, wanted.b));
}

float cosineOf(float degrees) {
    return std::cos(glm::radians(degrees));
}

float attenuationAt(float distance, float range) {
    return 1 / (1 + 25 * distance * distance / (range * range));
}

glm::vec3 encodedAsSrgb(glm::vec3 light) {
    return glm::max(1.055f * glm::pow(light, glm::vec3(1 / 2.4f)) - 0.055f, 0.0f);
}

Stage::Stage() : renderer(pipeline::Renderer::open(store).value()) {
    scene.msaa = 1;
    scene.camera.nearPlane = 0.01f;
}

assets::Material Stage::shader(const std::string& body, const std::string& properties, const std::string& tail) {
    const std::string name = fmt::format("Stage{}", ++m_shaders);
    return {.shader = folder.write(name + ".shader",
                                   fmt::format("Shader \"{}\" {{\nProperties {{\n{}\n}}\nSubShader {{\n{}\n}}\n{}\n}}",
                                               name, properties, body, tail))};
}

std::string Stage::pass(const std::string& color, const std::string& declarations, const std::string& state) {
    return fmt::format(R"(Pass {{ {}
        CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        struct v2f {{ float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float4 screen : TEXCOORD1; float3 local : TEXCOORD2; }};
        {}
        v2f vert(appdata_base v) {{
            v2f o;
            o.pos = UnityObjectToClipPos(v.vertex);
            o.uv = v.texcoord;
            o.screen = ComputeScreenPos(o.pos);
            o.local = v.vertex;
            return o;
        }}
        float4 frag(v2f i) : SV_Target {{ return {}; }}
        ENDCG
        }}
        )",
                       state, declarations, color);
}

assets::Material Stage::unlit(glm::vec3 color, const std::string& tags) {
    return shader("Tags { " + tags + " }" + pass(fmt::format("float4({}, {}, {}, 1)", color.r, color.g, color.b)), "",
                  "Fallback \"VertexLit\"");
}

assets::Material Stage::lambert(const std::string& options) {
    return shader(fmt::format(R"(Tags {{ "RenderType" = "Opaque" }}
        CGPROGRAM
        #pragma surface surf Lambert fullforwardshadows {}
        #pragma target 3.0
        struct Input {{ float3 worldPos; }};
        void surf(Input IN, inout SurfaceOutput o) {{ o.Albedo = float3(0.8, 0.4, 0.2); }}
        ENDCG)",
                              options),
                  "", "Fallback \"VertexLit\"");
}

assets::Material Stage::standard(float metallic, float smoothness) {
    return shader(fmt::format(R"(CGPROGRAM
        #pragma surface surf Standard fullforwardshadows
        #pragma target 3.0
        struct Input {{ float3 worldPos; }};
        void surf(Input IN, inout SurfaceOutputStandard o) {{
            o.Albedo = float3(0.8, 0.4, 0.2);
            o.Metallic = {};
            o.Smoothness = {};
        }}
        ENDCG)",
                              metallic, smoothness),
                  "", "Fallback \"VertexLit\"");
}

assets::Material Stage::effect(const std::vector<std::string>& colors, const std::string& declarations) {
    std::string passes = "ZTest Always Cull Off ZWrite Off\n";
    for (const std::string& color : colors)
        passes += pass(color, "sampler2D _MainTex;\n#define c tex2D(_MainTex, i.uv)\n" + declarations);
    return shader(passes, "_MainTex (\"Source\", 2D) = \"white\" {}");
}

scene::Object& Stage::addQuad(assets::Material material, float size, glm::vec3 position) {
    const scene::Object quad{.transform = {.position = position, .scale = {size, size, 1}}};
    return scene.objects.edit(scene::addObject(scene, quad, std::move(material)));
}

scene::Light& Stage::addSun(float yaw) {
    return scene.lights.edit(
        scene.lights.add({.type = scene::LightType::Directional, .transform = {.rotation = {0, yaw, 0}}}));
}

scene::Light& Stage::addLamp(scene::LightType type, glm::vec3 position, float range) {
    return scene.lights.edit(scene.lights.add({.type = type, .transform = {.position = position}, .range = range}));
}

void Stage::setSky(const std::string& color) {
    scene.sky = scene.materials.add(shader(pass("float4(" + color + ", 1)", "#define d normalize(i.local)")));
}

const pipeline::Rendering& Stage::render() {
    last = renderer->render(scene, options).value();
    for (const Diagnostic& diagnostic : last.diagnostics) {
        if (!expectsFaults && diagnostic.severity != Severity::Note)
            QTest::qFail(toString(diagnostic).c_str(), __FILE__, __LINE__);
    }
    return last;
}

glm::vec4 Stage::at(float x, float y) const {
    const glm::vec4 clip = scene.camera.projection(1) * scene.camera.view() * glm::vec4(x, y, 0, 1);
    const glm::ivec2 pixel = (glm::vec2(clip) / clip.w + 1.0f) / 2.0f * glm::vec2(options.width, options.height);
    return last.image.pixel(pixel.x, pixel.y);
}

glm::vec3 Stage::centre() {
    return render().image.pixel(options.width / 2, options.height / 2);
}

std::vector<gl::Draw> Stage::draws(std::string_view lightMode) const {
    std::vector<gl::Draw> found;
    for (const gl::Command& command : last.frame->commands) {
        if (const auto* draw = std::get_if<gl::Draw>(&command); draw && draw->label.lightMode == lightMode)
            found.push_back(*draw);
    }
    return found;
}

bool Stage::reported(Severity severity, std::string_view words) const {
    return std::ranges::any_of(last.diagnostics, [&](const Diagnostic& diagnostic) {
        return diagnostic.severity == severity && diagnostic.message.find(words) != std::string::npos;
    });
}

} // namespace sheen::test
