#include "render/assets/unity/builtin_shader_ids.h"
#include "render/scene/default_scenes.h"
#include "tests/presets/studio.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/glsl_validator.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDirIterator>

#include <climits>

namespace sheen::test {

class BuiltinShadersTest : public QObject {
    Q_OBJECT

    Studio m_studio;

    /// A wall of the material, lit at 60 degrees by a white light, before a grey background.
    scene::Scene litWall(const std::string& shader, const assets::Values& values) {
        assets::Material material = scene::builtinMaterial(shader, m_studio.store());
        const passes::ShaderPtr loaded = m_studio.store().shaders().load(material.shader);
        for (const auto& [name, value] : values) {
            if (const lab::Property* property = loaded->property(name))
                assets::assign(material, *property, value);
        }
        scene::Scene scene = wallScene(material, scene::ColorSpace::Gamma);
        scene.objects.edit(0).transform.rotation = {};
        scene.background = glm::vec3(0.2f);
        scene.lights = {{.type = scene::LightType::Directional, .transform = {.rotation = {0, 60, 0}}}};
        return scene;
    }

private slots:
    void eachIsFoundByNameAndGivesValidGlsl_data() {
        QTest::addColumn<QString>("path");
        QDirIterator files(":/shaders", {"*.shader"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path)) << path;
        }
    }
    void eachIsFoundByNameAndGivesValidGlsl() {
        QFETCH(QString, path);
        passes::ShaderLibrary& library = m_studio.store().shaders();
        const passes::ShaderPtr shader = library.load(path.toStdString());
        QCOMPARE(library.find(shader->name, ""), shader);
        QVERIFY(shader->activeSubShader(INT_MAX));
        Diagnostics diagnostics = shader->diagnostics;
        const auto variants = passes::compileVariants(*shader, passes::VariantChoice::Default, diagnostics);
        verifyClean(diagnostics);
        for (const auto& variant : variants) {
            QVERIFY(variant->program);
            QCOMPARE(validateGlsl(*variant->program), "");
        }
    }

    void everyFileIdNamesOne() {
        int known = 0;
        for (std::int64_t fileId = 1; fileId < 20'000; ++fileId) {
            const std::string name(assets::builtinShaderName(fileId));
            if (name.empty())
                continue;
            ++known;
            QVERIFY2(m_studio.store().shaders().find(name, ""), name.c_str());
            QCOMPARE(assets::builtinShaderId(name).value_or(fileId), fileId);
        }
        QVERIFY(known > 100);
    }

    void lendTheirPassesByName() {
        const ScratchFolder folder;
        const passes::ShaderPtr shader = m_studio.store().shaders().load(folder.write("user.shader", R"(
            Shader "User" { SubShader {
                UsePass "Reflective/Bumped Unlit/BASE"
                UsePass "Lightmapped/VertexLit/BASE"
                UsePass "Self-Illumin/VertexLit/META"
                UsePass "Mobile/VertexLit/SHADOWCASTER"
                UsePass "UI/Default/DEFAULT"
                UsePass "Particles/Standard Unlit/SHADOWCASTER"
                UsePass "Nature/Tree Creator Leaves Fast/FORWARDBASE"
                UsePass "Hidden/Nature/Terrain/Utilities/PICKING"
            } })"));
        verifyClean(shader->diagnostics);
        QCOMPARE(shader->subShaders.front().passes.size(), 8u);
    }

    void drawTheirFormulas_data() {
        QTest::addColumn<QString>("shader");
        QTest::addColumn<float>("wanted");
        constexpr float texel = 0.8f, alpha = 0.6f, tint = 0.5f, light = 0.5f, background = 0.2f;
        const auto over = [](float color) { return color * alpha + background * (1 - alpha); };
        const std::pair<const char*, float> rows[] = {{"Unlit/Color", tint},
                                                      {"Unlit/Texture", texel},
                                                      {"Unlit/Transparent", over(texel)},
                                                      {"Unlit/Transparent Cutout", background},
                                                      {"Sprites/Default", over(texel * tint)},
                                                      {"Sprites/Diffuse", over(texel * tint * light)},
                                                      {"UI/Default", over(texel * tint)},
                                                      {"Mobile/Diffuse", texel * light},
                                                      {"Mobile/VertexLit", texel * light},
                                                      {"Diffuse", texel * tint * light},
                                                      {"Bumped Diffuse", texel * tint * light},
                                                      {"Specular", texel * tint * light},
                                                      {"VertexLit", texel * tint * light},
                                                      {"Diffuse Fast", texel * tint * light},
                                                      {"Self-Illumin/Diffuse", texel * tint * (light + 1)},
                                                      {"Transparent/Diffuse", over(texel * tint * light)},
                                                      {"Transparent/VertexLit", over(texel * tint * light)},
                                                      {"Transparent/Cutout/Diffuse", background},
                                                      {"Transparent/Cutout/VertexLit", background},
                                                      {"Transparent/Cutout/Soft Edge Unlit", over(texel * tint)},
                                                      {"Particles/Additive", background + texel * alpha},
                                                      {"Particles/Alpha Blended", over(texel)},
                                                      {"Particles/Multiply", background * (1 - alpha + texel * alpha)},
                                                      {"Particles/Blend", background * (1 + texel)},
                                                      {"Lightmapped/Diffuse", texel * tint * light},
                                                      {"GUI/Text Shader", over(tint)},
                                                      {"Hidden/BlitCopy", texel * tint},
                                                      {"Sprites/Mask", background},
                                                      {"UI/Lit/Transparent", over(texel * tint * light)},
                                                      {"Nature/SpeedTree", texel * tint * light},
                                                      {"Nature/Tree Creator Bark", texel * tint * light},
                                                      {"Nature/Terrain/Diffuse", light},
                                                      {"Particles/Standard Unlit", texel * tint}};
        for (const auto& [shader, wanted] : rows)
            QTest::newRow(shader) << shader << wanted;
    }
    void drawTheirFormulas() {
        QFETCH(QString, shader);
        QFETCH(float, wanted);
        const scene::Scene scene = litWall(shader.toStdString(), {{"_MainTex", solidTexture({0.8f, 0.8f, 0.8f, 0.6f})},
                                                                  {"_Color", glm::vec4(0.5f, 0.5f, 0.5f, 1)},
                                                                  {"_SpecColor", glm::vec4(0)},
                                                                  {"_Cutoff", 0.7f}});
        const Picture flat({2, 2}, [wanted](glm::vec2) { return glm::vec4(wanted); });
        QCOMPARE(flat.differenceFrom(m_studio.render(scene, flat.size()), scene.colorSpace), "");
    }

    void keywordsAndMapsMixAsNamed_data() {
        QTest::addColumn<QString>("shader");
        QTest::addColumn<QString>("keyword");
        QTest::addColumn<float>("wanted");
        // The texel is 0.8 with an alpha of 0.6, and the vertex colour is white.
        QTest::newRow("overlay") << "Particles/Standard Unlit"
                                 << "_COLOROVERLAY_ON" << 1.0f;
        QTest::newRow("hue of the vertex") << "Particles/Standard Unlit"
                                           << "_COLORCOLOR_ON" << 0.8f;
        QTest::newRow("difference") << "Particles/Standard Unlit"
                                    << "_COLORADDSUBDIFF_ON" << 0.2f;
        QTest::newRow("modulate") << "Particles/Standard Unlit"
                                  << "_ALPHAMODULATE_ON" << 0.88f;
        QTest::newRow("outside the rectangle") << "UI/Default"
                                               << "UNITY_UI_CLIP_RECT" << 0.2f;
        QTest::newRow("inside a glyph") << "Hidden/TextCore/Distance Field SSD"
                                        << "OUTLINE_ON" << 1.0f;
        QTest::newRow("two layers") << "Nature/Terrain/Diffuse"
                                    << "_NORMALMAP" << 0.5f * (0.25f * 0.8f + 0.75f);
    }
    void keywordsAndMapsMixAsNamed() {
        QFETCH(QString, shader);
        QFETCH(QString, keyword);
        QFETCH(float, wanted);
        const assets::TextureSlot texture = solidTexture({0.8f, 0.8f, 0.8f, 0.6f});
        scene::Scene scene = litWall(shader.toStdString(), {{"_MainTex", texture},
                                                            {"_Splat0", texture},
                                                            {"_Control", solidTexture({0.25f, 0.75f, 0, 0})},
                                                            {"_GradientScale", 1000.0f},
                                                            {"_ColorAddSubDiff", glm::vec4(-1, 1, 0, 0)}});
        materialOfObject(scene).keywords.insert(keyword.toStdString());
        const Picture flat({2, 2}, [wanted](glm::vec2) { return glm::vec4(wanted); });
        QCOMPARE(flat.differenceFrom(m_studio.render(scene, flat.size()), scene.colorSpace), "");
    }

    /// The built-in shader's hand-written passes and the preset's generated ones share no code above the BRDF.
    void standardWithEveryMapMatchesItsSurfaceShader() {
        assets::TextureSlot bumps{
            {assets::Generated{"noise", {{"normalMap", glm::vec4(1)}, {"bumpiness", glm::vec4(5)}}}}};
        assets::Values values{{"_Color", glm::vec4(0.9f, 0.7f, 0.5f, 1)},
                              {"_EmissionColor", glm::vec4(0.2f, 0.1f, 0, 1)},
                              {"_BumpMap", bumps},
                              {"_DetailNormalMap", bumps},
                              {"_DetailBumpMap", bumps},
                              {"_Parallax", 0.04f},
                              {"_Height", 0.04f},
                              {"_GlossMapScale", 0.6f},
                              {"_Smoothness", 0.6f}};
        for (const char* map : {"_MainTex", "_MetallicGlossMap", "_SpecGlossMap", "_ParallaxMap", "_HeightMap",
                                "_OcclusionMap", "_EmissionMap", "_DetailMask", "_DetailAlbedoMap", "_DetailMap"})
            values[map] = gradientTexture();
        for (const auto& [builtin, preset] : {std::pair("Standard", "preset:standard"),
                                              std::pair("Standard (Specular setup)", "preset:standard-specular")}) {
            for (const scene::RenderPath path : {scene::RenderPath::Forward, scene::RenderPath::Deferred}) {
                scene::Scene scene = litWall(builtin, values);
                scene.path = path;
                scene.hdr = true;
                scene.ambient.color = glm::vec3(0.3f);
                scene.lights.add({.type = scene::LightType::Point, .transform = {.position = {1, 1, -2}}});
                const Picture handWritten(m_studio.render(scene, {16, 16}), scene.colorSpace);
                materialOfObject(scene) = {.shader = m_studio.material(preset).shader, .values = values};
                QCOMPARE(handWritten.differenceFrom(m_studio.render(scene, {16, 16}), scene.colorSpace), "");
            }
        }
    }

    void standardsModesBlendAsNamed() {
        // Black paint with no highlight, which only glows.
        const auto drawn = [&](float mode) {
            const scene::Scene scene = litWall("Standard (Specular setup)", {{"_Mode", mode},
                                                                             {"_Color", glm::vec4(0, 0, 0, 0.25f)},
                                                                             {"_SpecColor", glm::vec4(0)},
                                                                             {"_EmissionColor", glm::vec4(0.6f)}});
            return qRound(m_studio.render(scene, {1, 1}).pixel(0, 0).r * 20) / 20.0;
        };
        QCOMPARE(drawn(0), 0.6);
        QCOMPARE(drawn(1), 0.2);
        QCOMPARE(drawn(2), 0.25 * 0.6 + 0.75 * 0.2);
        QCOMPARE(drawn(3), 0.6 + 0.75 * 0.2);
    }
};

SHEEN_SUITE(BuiltinShadersTest);

} // namespace sheen::test

#include "builtin_shaders_test.moc"
