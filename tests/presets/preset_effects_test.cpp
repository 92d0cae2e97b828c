#include "render/scene/default_scenes.h"
#include "tests/presets/studio.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::test {
namespace {

float lumaOf(glm::vec3 color) {
    return glm::dot(color, glm::vec3(0.299f, 0.587f, 0.114f));
}

/// LinearToGammaSpace and GammaToLinearSpace, which approximate the sRGB curve.
glm::vec3 toStored(glm::vec3 color, const Uniforms& u) {
    return u.isLinear() ? glm::max(1.055f * glm::pow(color, glm::vec3(1 / 2.4f)) - 0.055f, 0.0f) : color;
}

glm::vec3 fromStored(glm::vec3 color, const Uniforms& u) {
    return u.isLinear() ? ((0.305306f * color + 0.682171f) * color + 0.012523f) * color : color;
}

Picture resized(const Picture& picture, glm::ivec2 size) {
    return {size, [&](glm::vec2 uv) { return picture.sample(uv); }};
}

Picture binomialBlur(const Picture& picture, glm::ivec2 direction) {
    return {picture.size(), [&](glm::vec2 uv) {
                const auto tap = [&](int step) {
                    return picture.at(glm::ivec2(uv * glm::vec2(picture.size())) + step * direction);
                };
                return (tap(-2) + 4.0f * tap(-1) + 6.0f * tap(0) + 4.0f * tap(1) + tap(2)) / 16.0f;
            }};
}

glm::vec4 meanOfDiagonals(const Picture& picture, glm::vec2 uv) {
    glm::vec4 sum(0);
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}})
        sum += picture.sample(uv + corner / glm::vec2(picture.size()));
    return sum / 4.0f;
}

/// The picture mixed with the halos of `levels` ever smaller copies.
Picture haloOf(const Picture& picture, int levels, float reach) {
    if (levels == 0)
        return picture;
    const Picture smaller(picture.size() / 2, [&](glm::vec2 uv) { return meanOfDiagonals(picture, uv); });
    const Picture wider = haloOf(smaller, levels - 1, reach);
    return {picture.size(),
            [&](glm::vec2 uv) { return glm::mix(picture.sample(uv), meanOfDiagonals(wider, uv), reach); }};
}

} // namespace

/// Each effect over a known picture or scene, against its formula.
class PresetEffectsTest : public QObject {
    Q_OBJECT

    using Filter = std::function<Picture(const Picture& source, const Uniforms&)>;
    using PixelFilter = std::function<glm::vec3(const Picture& source, glm::vec2 uv, const Uniforms&)>;

    static constexpr glm::ivec2 size{64};
    static constexpr scene::ColorSpace spaces[] = {scene::ColorSpace::Gamma, scene::ColorSpace::Linear};

    Studio m_studio;

    assets::Material effect(const std::string& name, const assets::Values& changes = {}) {
        assets::Material material = m_studio.material("preset:" + name);
        material.drivers.clear();
        for (const auto& [property, value] : changes)
            material.values[property] = value;
        return material;
    }

    void compareWhole(const assets::Material& material, const Filter& filter) {
        const assets::TextureSource grid{
            assets::Generated{"uv-grid", {{"scale", glm::vec4(4)}, {"size", glm::vec4(size.x)}}}};
        const assets::TexturePtr texture = m_studio.store().texture(grid, glsl::TextureShape::Flat).value();
        for (const scene::ColorSpace space : spaces) {
            scene::Scene scene;
            scene.colorSpace = space;
            scene.hdr = true; // So that nothing is rounded between blits.
            scene.picture = grid;
            setEffects(scene, {material});
            const Picture wanted = filter({texture->layers.front(), space}, {m_studio.store(), material, space});
            QCOMPARE(wanted.differenceFrom(m_studio.render(scene, size), space), "");
        }
    }

    void compare(const assets::Material& material, const PixelFilter& filter) {
        compareWhole(material, [&](const Picture& source, const Uniforms& u) {
            return Picture(size, [&](glm::vec2 uv) { return glm::vec4(filter(source, uv, u), 1); });
        });
    }

    void compareLayered(const std::string& name, assets::Values values, float (*blend)(float base, float layer)) {
        values.insert({{"_Layer", gradientTexture()}, {"_Opacity", 0.8f}});
        compare(effect(name, values), [blend](const Picture& source, glm::vec2 uv, const Uniforms& u) {
            const glm::vec3 a = source.sample(uv), b = u.texel("_Layer", uv);
            return glm::mix(a, glm::vec3(blend(a.r, b.r), blend(a.g, b.g), blend(a.b, b.b)), 0.8f);
        });
    }

    /// Black, as nothing lights it.
    scene::Scene darkWall(const assets::Material& material, scene::ColorSpace space) {
        scene::Scene scene = wallScene(scene::builtinMaterial("Legacy Shaders/Diffuse", m_studio.store()), space);
        setEffects(scene, {material});
        return scene;
    }

private slots:
    void grayscale() {
        compare(effect("grayscale", {{"_Amount", 0.7f}}), [](const Picture& source, glm::vec2 uv, const Uniforms&) {
            const glm::vec3 color = source.sample(uv);
            return glm::mix(color, glm::vec3(lumaOf(color)), 0.7f);
        });
    }

    void brightnessSaturationContrast() {
        // Values that keep clear of black, where the sRGB curve magnifies every rounding.
        compare(effect("brightness-saturation-contrast",
                       {{"_Brightness", 1.2f}, {"_Saturation", 1.2f}, {"_Contrast", 0.8f}}),
                [](const Picture& source, glm::vec2 uv, const Uniforms& u) {
                    const glm::vec3 bright = source.sample(uv) * u.number("_Brightness");
                    const glm::vec3 vivid = glm::mix(glm::vec3(lumaOf(bright)), bright, u.number("_Saturation"));
                    return glm::mix(glm::vec3(working(glm::vec4(0.5f), u.space())), vivid, u.number("_Contrast"));
                });
    }

    void blendModes() {
        compareLayered("blend-modes", {{"_Mode", 0.0f}}, [](float a, float b) { return a * b; });
        compareLayered("blend-modes", {{"_Mode", 1.0f}}, [](float a, float b) { return a + b; });
        compareLayered("blend-modes", {{"_Mode", 2.0f}}, [](float a, float b) { return a + b - a * b; });
    }

    void overlay() {
        compareLayered("overlay", {},
                       [](float a, float b) { return a < 0.5f ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b); });
    }

    void levels() {
        const assets::Values values{
            {"_InBlack", 30.0f}, {"_InWhite", 210.0f}, {"_Gamma", 0.8f}, {"_OutBlack", 20.0f}, {"_OutWhite", 235.0f}};
        compare(effect("levels-effect", values), [](const Picture& source, glm::vec2 uv, const Uniforms& u) {
            const glm::vec3 stretched =
                glm::clamp((toStored(source.sample(uv), u) * 255.0f - 30.0f) / 180.0f, 0.0f, 1.0f);
            return fromStored((20.0f + 215.0f * glm::pow(stretched, glm::vec3(1.25f))) / 255.0f, u);
        });
    }

    void oldFilm() {
        // The grain is a hash of sines, which no two machines round alike.
        const assets::Values values{{"_Vignette", gradientTexture()},
                                    {"_Scratches", solidTexture(glm::vec4(0.4f))},
                                    {"_Dust", solidTexture(glm::vec4(0.2f))},
                                    {"_Grain", 0.0f},
                                    {"_Random", 0.9f}};
        compare(effect("old-film", values), [](const Picture& source, glm::vec2 uv, const Uniforms& u) {
            const float luma = lumaOf(toStored(source.sample(uv + glm::vec2(0, 0.8f * u.number("_Shake"))), u));
            float silver = glm::mix(0.5f, luma, u.number("_Contrast"));
            silver = glm::mix(silver, 1.0f, u.texel("_Scratches", {}).r * u.number("_ScratchAmount"));
            silver *= (1 - u.texel("_Dust", {}).r * u.number("_DustAmount")) * (1 + 0.8f * u.number("_Flicker"));
            return fromStored(glm::vec3(std::clamp(silver, 0.0f, 1.0f)), u) * u.color("_Sepia") *
                   glm::mix(1.0f, u.texel("_Vignette", uv).r, u.number("_VignetteAmount"));
        });
    }

    void nightVision() {
        const assets::Values values{{"_Gain", 2.0f},
                                    {"_Vignette", gradientTexture()},
                                    {"_ScanLines", gradientTexture()},
                                    {"_Noise", gradientTexture()}};
        compare(effect("night-vision", values), [](const Picture& source, glm::vec2 uv, const Uniforms& u) {
            const glm::vec2 offset = uv - 0.5f;
            const glm::vec2 bent =
                offset * (1 + u.number("_Distortion") * glm::dot(offset, offset)) / u.number("_Zoom");
            const float pattern = u.texel("_Noise", uv).a;
            float signal =
                2 * lumaOf(toStored(source.sample(bent + 0.5f), u)) + (pattern - 0.5f) * u.number("_NoiseAmount");
            signal *= glm::mix(1.0f, pattern, u.number("_ScanLineAmount")) * pattern;
            return fromStored(1.0f - glm::exp(-std::max(signal, 0.0f) * toStored(u.color("_Tint"), u)), u);
        });
    }

    void gaussianBlur() {
        const assets::Material material = effect("gaussian-blur");
        compareWhole(material, [repeats = material.blits.at(1).repeat](const Picture& source, const Uniforms&) {
            Picture half = resized(source, size / 2);
            for (int round = 0; round < repeats; ++round)
                half = binomialBlur(binomialBlur(half, {1, 0}), {0, 1});
            return resized(half, size);
        });
    }

    void bloom() {
        const assets::Values values{{"_Threshold", 0.4f}, {"_Intensity", 0.7f}, {"_Tint", glm::vec4(1, 0.8f, 0.6f, 1)}};
        compareWhole(effect("bloom", values), [](const Picture& source, const Uniforms& u) {
            const Picture bright(size / 2, [&](glm::vec2 uv) {
                const glm::vec4 color = meanOfDiagonals(source, uv);
                return color * std::max(0.0f, 1 - 0.4f / std::max({color.r, color.g, color.b}));
            });
            const Picture halo = haloOf(bright, 4, u.number("_Reach"));
            return Picture(size, [&](glm::vec2 uv) {
                return source.sample(uv) + halo.sample(uv) * glm::vec4(u.color("_Tint"), 0) * 0.7f;
            });
        });
    }

    void sceneDepth() {
        const assets::Material material = effect("scene-depth", {{"_Near", 1.0f}, {"_Far", 6.0f}});
        for (const scene::ColorSpace space : spaces) {
            const scene::Scene scene = darkWall(material, space);
            const Uniforms u(m_studio.store(), material, space);
            const Picture wanted(size, [&](glm::vec2 uv) {
                const float depth = wallPoint(scene, uv).z - scene.camera.transform.position.z;
                const float farness = std::pow((depth - 1) / 5, u.number("_Power"));
                return glm::vec4(glm::mix(u.color("_NearColor"), u.color("_FarColor"), farness), 1);
            });
            QCOMPARE(wanted.differenceFrom(m_studio.render(scene, size), space), "");
        }
    }

    void edgeDetectInksOnlyWhereTheSurfaceBreaks() {
        const assets::Material material = effect("edge-detect", {{"_Width", 1.0f}});
        for (const scene::ColorSpace space : spaces) {
            scene::Scene scene = darkWall(material, space);
            // It covers the left half of the picture, well in front of the wall.
            scene.objects.add(scene.objects[0]);
            scene.objects.edit(1).transform = {.position = {-2, 0, -2}, .scale = glm::vec3(4)};
            const Uniforms u(m_studio.store(), material, space);
            const Picture wanted(size, [&](glm::vec2 uv) {
                const bool atBreak = std::abs(uv.x - 0.5f) * size.x < 1;
                return glm::vec4(atBreak ? u.color("_InkColor") : u.color("_PaperColor") * u.number("_Paper"), 1);
            });
            QCOMPARE(wanted.differenceFrom(m_studio.render(scene, size), space), "");
        }
    }
};

SHEEN_SUITE(PresetEffectsTest);

} // namespace sheen::test

#include "preset_effects_test.moc"
