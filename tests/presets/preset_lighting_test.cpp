#include "tests/presets/studio.h"
#include "tests/support/registry.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

namespace sheen::test {
namespace {

/// The unit vectors at one point of a surface, and the light's colour.
struct Shading {
    glm::vec3 normal, tangent, bitangent, toLight, toEye, halfway;
    glm::vec3 light;

    float nl() const { return glm::clamp(glm::dot(normal, toLight), 0.0f, 1.0f); }
    float nv() const { return glm::clamp(glm::dot(normal, toEye), 0.0f, 1.0f); }
    float nh() const { return glm::clamp(glm::dot(normal, halfway), 0.0f, 1.0f); }
    float halfLambert() const { return glm::dot(normal, toLight) * 0.5f + 0.5f; }

    /// Fades a highlight out towards the side that the light cannot reach.
    float litSide(float sharpness) const { return std::min(nl() * sharpness, 1.0f); }
};

float schlick(float cosine) {
    return std::pow(1 - cosine, 5.0f);
}

/// Burley's diffuse and a GGX highlight.
glm::vec3 standardBrdf(const Shading& at, glm::vec3 diffuse, glm::vec3 specular, float smoothness, bool isLinear) {
    const float nl = at.nl(), nv = at.nv(), lh = glm::dot(at.toLight, at.halfway);
    const float a = (1 - smoothness) * (1 - smoothness);
    const float retro = 2 * lh * lh * (1 - smoothness) - 0.5f;
    const float distribution = a * a / std::pow(at.nh() * at.nh() * (a * a - 1) + 1, 2.0f);
    const float lobe = distribution * 0.5f / (nl * (nv * (1 - a) + a) + nv * (nl * (1 - a) + a) + 1e-5f);
    return nl * at.light *
           (diffuse * (1 + retro * schlick(nl)) * (1 + retro * schlick(nv)) +
            (isLinear ? lobe : std::sqrt(lobe)) * glm::mix(specular, glm::vec3(1), schlick(lh)));
}

} // namespace

/// Each preset on a lit wall, against its formula.
class PresetLightingTest : public QObject {
    Q_OBJECT

    using Model = std::function<glm::vec3(const Shading&, const Uniforms&)>;

    static constexpr glm::ivec2 size{16};

    static constexpr float smoothness = 0.4f; ///< Exact in the G-buffer's eight bits.

    Studio m_studio;

    /// The preset's numbers and colours with `changes`, and none of its textures.
    assets::Material plain(const std::string& name, const assets::Values& changes = {}) {
        assets::Material material = m_studio.material("preset:" + name);
        for (const auto& [property, value] : assets::Values(material.values)) {
            if (std::holds_alternative<assets::TextureSlot>(value))
                material.values.erase(property);
        }
        for (const auto& [property, value] : changes)
            material.values[property] = value;
        return material;
    }

    void compare(const assets::Material& material, const Model& model,
                 scene::RenderPath path = scene::RenderPath::Forward) {
        for (const scene::ColorSpace space : {scene::ColorSpace::Gamma, scene::ColorSpace::Linear}) {
            const Uniforms uniforms(m_studio.store(), material, space);
            scene::Scene scene = wallScene(material, space);
            scene.path = path;
            scene.hdr = true; // The deferred paths' 8-bit light buffers are coarser than the tolerance.
            const scene::Transform& wall = scene.objects[0].transform;
            // Into the camera's mirror image, oblique, grazing, and from behind.
            for (const glm::vec3 rotation : {glm::vec3(25, -45, 0), {50, 10, 0}, {-20, 45, 0}, {10, 120, 0}}) {
                const scene::Light light{.type = scene::LightType::Directional,
                                         .transform = {.rotation = rotation},
                                         .color = {0.8f, 0.7f, 0.6f}};
                scene.lights = {light};
                const Picture wanted(size, [&](glm::vec2 uv) {
                    Shading at{.normal = -wall.forward(),
                               .tangent = glm::normalize(wall.matrix()[0]),
                               .bitangent = glm::normalize(wall.matrix()[1]),
                               .toLight = -light.transform.forward(),
                               .toEye = glm::normalize(scene.camera.transform.position - wallPoint(scene, uv)),
                               .halfway = {},
                               .light = working({light.color, 1}, space)};
                    at.halfway = glm::normalize(at.toLight + at.toEye);
                    return glm::vec4(model(at, uniforms), 1);
                });
                QCOMPARE(wanted.differenceFrom(m_studio.render(scene, size), space), "");
            }
        }
    }

private slots:
    void basicDiffuse() {
        compare(plain("basic-diffuse"), [](const Shading& at, const Uniforms& u) {
            const glm::vec3 sum = u.color("_EmissiveColor") + u.color("_AmbientColor");
            return glm::pow(sum, glm::vec3(u.number("_Power"))) * at.light * at.nl();
        });
    }

    void halfLambert() {
        compare(plain("half-lambert"),
                [](const Shading& at, const Uniforms& u) { return u.color("_Color") * at.light * at.halfLambert(); });
    }

    void ramp() {
        compare(m_studio.material("preset:ramp"), [](const Shading& at, const Uniforms& u) {
            return glm::vec3(u.texel("_Ramp", {at.halfLambert(), 0.5f})) * at.light;
        });
    }

    void rampBrdf() {
        compare(m_studio.material("preset:ramp-brdf"), [](const Shading& at, const Uniforms& u) {
            return glm::vec3(u.texel("_Ramp", {at.halfLambert(), at.nv()})) * at.light;
        });
    }

    void phong() {
        compare(plain("phong"), [](const Shading& at, const Uniforms& u) {
            const float alignment = std::max(0.0f, glm::dot(glm::reflect(-at.toLight, at.normal), at.toEye));
            const float highlight = std::pow(alignment, u.number("_Power")) * at.litSide(8);
            return (u.color("_Color") * at.nl() + u.color("_HighlightColor") * highlight) * at.light;
        });
    }

    void blinnPhong() {
        compare(plain("blinn-phong"), [](const Shading& at, const Uniforms& u) {
            const float highlight = std::pow(at.nh(), 128 * u.number("_Shininess")) * u.number("_Gloss");
            return (u.color("_Color") * at.nl() + u.color("_SpecColor") * highlight) * at.light;
        });
    }

    void customBlinnPhong() {
        compare(plain("custom-blinn-phong"), [](const Shading& at, const Uniforms& u) {
            const float highlight = std::pow(at.nh(), u.number("_Power")) * at.litSide(8);
            return (u.color("_Color") * at.nl() + u.color("_HighlightColor") * highlight) * at.light;
        });
    }

    void specularMask() {
        const assets::Values values{{"_Mask", solidTexture({0.8f, 0.6f, 0.2f, 1})},
                                    {"_Color", glm::vec4(0.2f, 0.3f, 0.5f, 1)}};
        compare(plain("specular-mask", values), [](const Shading& at, const Uniforms& u) {
            const glm::vec3 mask = u.texel("_Mask", {});
            const float highlight = std::pow(at.nh(), u.number("_Power")) * mask.r * at.litSide(8);
            return (u.color("_Color") * at.nl() + mask * highlight) * at.light;
        });
    }

    void softMetal() {
        compare(plain("metallic-soft", {{"_RoughnessTex", gradientTexture()}}),
                [](const Shading& at, const Uniforms& u) {
                    const float vh = glm::dot(at.toEye, at.halfway);
                    const float highlight = u.texel("_RoughnessTex", {at.nh(), u.number("_Roughness")}).r *
                                            std::min(1.0f, 2 * at.nh() * std::min(at.nl(), at.nv()) / vh) *
                                            glm::mix(u.number("_Fresnel"), 1.0f, schlick(vh)) * u.number("_Strength");
                    return (u.color("_Color") * at.nl() + u.color("_MetalColor") * highlight) * at.light;
                });
    }

    void anisotropic() {
        assets::TextureSlot direction = solidTexture({0.4f, 0.8f, 1, 1});
        direction.source.srgb = false;
        compare(plain("anisotropic", {{"_Direction", direction}}), [](const Shading& at, const Uniforms& u) {
            const glm::vec2 bend = (glm::vec2(u.texel("_Direction", {})) * 2.0f - 1.0f) * u.number("_Bend");
            const glm::vec3 axis = glm::normalize(at.normal + bend.x * at.tangent + bend.y * at.bitangent);
            const float band =
                std::max(0.0f, std::sin((glm::dot(at.halfway, axis) + u.number("_Offset")) * glm::pi<float>()));
            const float highlight = std::pow(band, u.number("_Power")) * at.litSide(4);
            return (u.color("_Color") * at.nl() + u.color("_HighlightColor") * highlight) * at.light;
        });
    }

    void standardMetallic() {
        const assets::Values values{{"_Color", glm::vec4(0.8f, 0.5f, 0.3f, 1)},
                                    {"_Metallic", 0.4f},
                                    {"_Smoothness", smoothness},
                                    {"_EmissionColor", glm::vec4(0)},
                                    {"_DetailMask", solidTexture(glm::vec4(0))}};
        const Model model = [](const Shading& at, const Uniforms& u) {
            const float plastic = u.isLinear() ? 0.04f : 0.2209163f;
            const glm::vec3 albedo = u.color("_Color");
            return standardBrdf(at, albedo * (1 - plastic) * 0.6f, glm::mix(glm::vec3(plastic), albedo, 0.4f),
                                smoothness, u.isLinear());
        };
        for (const scene::RenderPath path : {scene::RenderPath::Forward, scene::RenderPath::Deferred})
            compare(plain("standard", values), model, path);
    }

    void standardSpecular() {
        const assets::Values values{{"_Color", glm::vec4(0.3f, 0.6f, 0.8f, 1)},
                                    {"_SpecColor", glm::vec4(0.5f, 0.4f, 0.2f, 1)},
                                    {"_Smoothness", smoothness},
                                    {"_EmissionColor", glm::vec4(0)},
                                    {"_DetailMask", solidTexture(glm::vec4(0))}};
        const Model model = [](const Shading& at, const Uniforms& u) {
            const glm::vec3 specular = u.color("_SpecColor");
            return standardBrdf(at, u.color("_Color") * (1 - specular.r), specular, smoothness, u.isLinear());
        };
        for (const scene::RenderPath path : {scene::RenderPath::Forward, scene::RenderPath::Deferred})
            compare(plain("standard-specular", values), model, path);
    }

    void prepassLighting() {
        const Model model = [](const Shading& at, const Uniforms& u) {
            const float bands = u.number("_Bands");
            return u.color("_Color") * at.light / at.light.r * std::round(at.light.r * at.nl() * bands) / bands;
        };
        for (const scene::RenderPath path : {scene::RenderPath::Prepass, scene::RenderPath::Forward})
            compare(plain("prepass-lighting", {{"_SpecColor", glm::vec4(0)}}), model, path);
    }

    void fresnelCubemap() {
        compare(plain("fresnel-cubemap", {{"_Cube", solidTexture({0.6f, 0.8f, 1, 1})}}),
                [](const Shading& at, const Uniforms& u) {
                    const float fresnel = std::pow(1 - at.nv(), u.number("_FresnelPower")) * u.number("_Reflectivity");
                    const float highlight = std::pow(at.nh(), 128 * u.number("_Shininess"));
                    return (u.color("_Color") * at.nl() + u.color("_SpecColor") * highlight) * at.light +
                           glm::vec3(u.texel("_Cube", {})) * fresnel;
                });
    }

    void forwardLights() {
        compare(plain("forward-lights"), [](const Shading& at, const Uniforms& u) {
            const float highlight = std::pow(at.nh(), u.number("_Power")) * at.litSide(8);
            return (u.color("_Color") * at.nl() + u.color("_SpecColor") * highlight) * at.light;
        });
    }

    void handWrittenLambert() {
        for (const char* name : {"shadows", "vertex-lit"})
            compare(plain(name),
                    [](const Shading& at, const Uniforms& u) { return u.color("_Color") * at.light * at.nl(); });
    }

    void levelsOfATexture() {
        const assets::Values values{{"_MainTex", solidTexture(glm::vec4(120, 150, 170, 255) / 255.0f)},
                                    {"_InBlack", 90.0f},
                                    {"_InWhite", 190.0f},
                                    {"_Gamma", 2.0f},
                                    {"_OutBlack", 40.0f},
                                    {"_OutWhite", 240.0f}};
        compare(plain("levels", values), [](const Shading& at, const Uniforms& u) {
            const glm::vec4 levelled = (40.0f + 200.0f * glm::sqrt(glm::vec4(0.3f, 0.6f, 0.8f, 1))) / 255.0f;
            return glm::vec3(working(levelled, u.space())) * at.light * at.nl();
        });
    }
};

SHEEN_SUITE(PresetLightingTest);

} // namespace sheen::test

#include "preset_lighting_test.moc"
