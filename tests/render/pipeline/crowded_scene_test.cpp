#include "render/gl/instancing.h"
#include "render/pipeline/shadows/cascades.h"
#include "tests/render/pipeline/stage.h"

#include <QTest>

#include <bit>
#include <random>

namespace sheen::test {

class CrowdedSceneTest : public QObject {
    Q_OBJECT

    static constexpr int side = 18;

    /// Objects that differ in all that decides whether their draws can be joined, before a wall, under a sun and a
    /// lamp.
    static void addCrowd(Stage& stage, const std::vector<assets::Material>& materials) {
        std::vector<scene::MaterialId> ids;
        for (const assets::Material& material : materials)
            ids.push_back(stage.scene.materials.add(material));
        stage.addQuad(materials.front(), 8, {0, 0, 0.4f});
        std::mt19937 random(1);
        for (int index = 0; index < side * side; ++index) {
            const glm::vec2 place = glm::vec2(index % side, index / side) / float{side} * 3.0f - 1.5f;
            stage.scene.objects.add({.mesh = random() % 2 ? "cube" : "quad",
                                     .transform = {{place, 0},
                                                   {random() % 40, random() % 40, random() % 360},
                                                   {random() % 8 ? 0.13f : -0.13f, 0.13f, 0.13f}},
                                     .materials = {ids[random() % ids.size()]},
                                     .castShadows = random() % 8 ? scene::CastShadows::On : scene::CastShadows::Off,
                                     .receiveShadows = random() % 8 != 0,
                                     .layer = random() % 8 == 0});
        }
        stage.addSun(25).shadows = scene::Shadows::Hard;
        stage.addLamp(scene::LightType::Point, {0.8f, 0.8f, -0.3f}, 0.7f).cullingMask = 1;
        stage.scene.shadowDistance = 6;
        stage.scene.shadowCascades = 2;
    }

    static assets::Material colored(assets::Material material, glm::vec3 color) {
        material.values["_Color"] = material.values["_BaseColor"] = glm::vec4(color, 1);
        return material;
    }

    static assets::Material standardStandIn(Stage& stage) {
        return {.shader = stage.store.shaders().find("Standard", "")->path};
    }

    /// How many commands there are, and how many draws they stand for.
    static std::pair<std::size_t, std::size_t> drawCounts(const Stage& stage) {
        const std::vector<pipeline::BoundDraw> draws = pipeline::drawsOf(*stage.last.frame);
        std::size_t count = 0;
        for (const pipeline::BoundDraw& bound : draws)
            count += static_cast<std::size_t>(bound.draw->count());
        return {draws.size(), count};
    }

    static bool isAsIfNothingWereKept(Stage& stage) {
        const assets::Image kept = stage.render().image;
        stage.store.invalidate(stage.folder.path("anything"));
        stage.options.timeDraws = true;
        const bool isSame = stage.render().image.bytes == kept.bytes;
        stage.options.timeDraws = false;
        stage.render();
        return isSame;
    }

private slots:
    void joinedDrawsGiveThePictureOfSingleOnes_data() {
        QTest::addColumn<int>("path");
        QTest::addColumn<bool>("isUniversal");
        QTest::newRow("forward") << static_cast<int>(scene::RenderPath::Forward) << false;
        QTest::newRow("deferred") << static_cast<int>(scene::RenderPath::Deferred) << false;
        QTest::newRow("prepass") << static_cast<int>(scene::RenderPath::Prepass) << false;
        QTest::newRow("URP") << static_cast<int>(scene::RenderPath::Forward) << true;
    }
    void joinedDrawsGiveThePictureOfSingleOnes() {
        QFETCH(int, path);
        QFETCH(bool, isUniversal);
        Stage stage;
        stage.scene.path = static_cast<scene::RenderPath>(path);
        const std::string name = isUniversal ? "Universal Render Pipeline/Simple Lit" : "Legacy Shaders/Diffuse";
        const assets::Material lit{.shader = stage.store.shaders().find(name, "")->path};
        addCrowd(stage, {colored(lit, orangePaint), colored(lit, {0.2f, 0.5f, 0.9f})});
        const assets::Image joined = stage.render().image;
        const auto [commands, draws] = drawCounts(stage);
        QVERIFY(2 * commands < draws);

        stage.options.traced = true;
        QVERIFY(stage.render().image.bytes == joined.bytes);
        QCOMPARE(drawCounts(stage), std::pair(draws, draws));
    }

    void objectsUnderOneLampJoinUnlessTheyShareAFace() {
        Stage stage;
        const scene::MaterialId paint = stage.scene.materials.add(standardStandIn(stage));
        // Each of the first row overlaps the next.
        for (int index = 0; index < side * side; ++index) {
            const glm::vec3 place((glm::vec2(index % side, index / side) - 9.0f) / 9.0f, 0);
            stage.scene.objects.add({.mesh = "quad",
                                     .transform = {.position = place, .scale = {index < side ? 0.2f : 0.09f, 0.09f, 1}},
                                     .materials = {paint}});
        }
        stage.addLamp(scene::LightType::Point, {0, 0, -1}, 4);
        const assets::Image joined = stage.render().image;
        QVERIFY(stage.draws("ForwardAdd").size() < std::size_t{2} * side);
        stage.options.traced = true;
        QVERIFY(stage.render().image.bytes == joined.bytes);
    }

    void aLampIsDrawnOnlyOverItsPatchOfALargeObject() {
        Stage stage;
        stage.scene.msaa = 1;
        const assets::Material paint = standardStandIn(stage);
        for (int index = 0; index < side * side; ++index)
            stage.addQuad(paint, index == 0 ? 8 : 0.1f, {index == 0 ? 0 : 50, 0, 0});
        stage.addLamp(scene::LightType::Point, {0.5f, 0.3f, -0.1f}, 0.4f);
        stage.addLamp(scene::LightType::Spot, {-0.5f, -0.6f, -0.2f}, 0.4f).spotAngle = 100;
        gl::Frame frame = *stage.render().frame;
        QVERIFY(stage.at(0.5f, 0.3f).r > stage.at(0, 0).r && stage.at(-0.5f, -0.6f).r > stage.at(0, 0).r);
        const auto picture = [&] {
            stage.renderer->device().run(frame).value();
            return stage.renderer->device().read({frame.output}, gl::Alpha::Opaque).value().bytes;
        };
        const std::vector<std::byte> scissored = picture();
        int patches = 0;
        for (gl::Command& command : frame.commands) {
            if (auto* bind = std::get_if<gl::Bind>(&command); bind && bind->scissor)
                patches += std::exchange(bind->scissor, std::nullopt)->z < stage.options.width / 2;
        }
        QCOMPARE(patches, 2);
        QVERIFY(picture() == scissored);
    }

    // Only a GPU is given these programs unasked.
    void instanceArraysGiveThePictureOfALoop() {
        Stage stage;
        stage.scene.msaa = 1;
        addCrowd(stage, {stage.lambert()});
        gl::Frame frame = *stage.render().frame;
        const auto picture = [&] {
            stage.renderer->device().run(frame).value();
            return stage.renderer->device().read(pipeline::drawsOf(frame).back().bind->colors.at(0)).value().bytes;
        };
        const std::vector<std::byte> looped = picture();
        int withArrays = 0;
        for (gl::Command& command : frame.commands) {
            auto* draw = std::get_if<gl::Draw>(&command);
            if (!draw || draw->count() == 1)
                continue;
            if (const auto program = gl::withInstanceArrays(*draw->program))
                draw->program = program;
            withArrays += gl::hasInstanceArrays(*draw->program);
        }
        QVERIFY(withArrays > 3);
        QVERIFY(picture() == looped);
    }

    void castersJoinAcrossMaterialsUnlessTheyReadWhatDiffers() {
        Stage stage;
        const assets::Material cut{
            .shader = stage.store.shaders().find("Legacy Shaders/Transparent/Cutout/Diffuse", "")->path};
        assets::Material gone = colored(cut, orangePaint);
        gone.values["_Cutoff"] = 2.0f;
        addCrowd(stage, {cut, gone});
        QVERIFY(isAsIfNothingWereKept(stage));

        stage.scene.objects.clear();
        const assets::Material plain = stage.lambert();
        for (int index = 0; index < side * side; ++index)
            stage.addQuad(colored(plain, glm::vec3(static_cast<float>(index))), 0.1f);
        stage.render();
        QVERIFY(stage.draws("ShadowCaster").size() < 4);
    }

    void eachInstanceHasItsOwnValues() {
        Stage stage;
        const assets::Material material = stage.shader(Stage::pass("float4(unity_ObjectToWorld._m03_m13 + 0.5, 0, 1)"));
        for (int index = 0; index < side * side; ++index)
            stage.addQuad(material, 0.2f, {(glm::vec2(index % side, index / side) - 9.0f) / 6.0f, 0});
        stage.scene.msaa = 1;
        stage.render();
        QCOMPARE(stage.draws("Always").size(), 1U);
        COMPARE_COLOR(stage.at(0, 0), glm::vec3(0.5f, 0.5f, 0));
        COMPARE_COLOR(stage.at(1.0f / 3, -1.0f / 3), glm::vec3(5.0f / 6, 1.0f / 6, 0));
    }

    void whatIsKeptFollowsEveryChange() {
        Stage stage;
        addCrowd(stage, {stage.lambert(), stage.unlit({0, 1, 0})});
        scene::Table<scene::Object>& objects = stage.scene.objects;
        objects.edit(200).parent = objects.ids()[180];
        objects.edit(200).transform = {.position = {2, 2, -1}, .scale = glm::vec3(3)};
        objects.edit(100).positionDriver = {.curve = assets::Driver::Curve::Ramp, .to = {1, 0, -1, 0}};
        const std::function<void()> changes[] = {
            [&] { objects.edit(180).transform.position.z = -0.5f; },
            [&] { stage.scene.time = 0.5f; },
            [&] { stage.scene.lights.edit(1).transform.position.x = -0.8f; },
            [&] {
                stage.scene.materials.edit(objects[0].materials[0]) = stage.unlit({1, 0, 1});
            },
            [&] { objects.edit(180).enabled = false; },
            [&] { stage.scene.camera.cullingMask = 1; }};
        for (const std::function<void()>& change : changes) {
            const assets::Image before = stage.render().image;
            change();
            QVERIFY(isAsIfNothingWereKept(stage));
            QVERIFY(stage.last.image.bytes != before.bytes);
        }
    }

    void aCascadeKeepsEachCasterThatShadesAVisiblePointOfIt() {
        std::mt19937 random(1);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
        const assets::Bounds whole{{-60, 0, -60}, {60, 8, 60}};
        int shaded = 0;
        int kept = 0;
        for (int round = 0; round < 4000; ++round) {
            const scene::Camera camera{{{0, between(1, 20), -30}, {between(0, 40), between(-60, 60), 0}}};
            const pipeline::CascadeRequest request{
                .camera = pipeline::Viewpoint::of(camera, {16, 9}, {}),
                .lightPose = pipeline::poseOf({.rotation = {between(5, 90), between(0, 360), 0}}),
                .farthestReceiver = 1000,
                .shadowDistance = 100,
                .tileSize = 1024};
            const std::vector<pipeline::Cascade> cascades = pipeline::fitCascades(request);
            const pipeline::Frustum view(request.camera);
            const glm::vec3 middle{between(-50, 50), between(1, 7), between(-50, 50)};
            const unsigned wanted =
                pipeline::CascadeCulling(cascades, view, whole).cascadesShadedBy({middle - 1.0f, middle + 1.0f});
            kept += std::popcount(wanted);
            for (int step = 0; step < 40; ++step) {
                const glm::vec3 point = middle + glm::vec3(between(-1, 1), between(-1, 1), between(-1, 1)) +
                                        glm::vec3(request.lightPose[2]) * static_cast<float>(step);
                if (!view.touches({point, point}) || !whole.touches({point, point}))
                    continue;
                const auto holder = std::find_if(cascades.begin(), cascades.end() - 1, [&](const auto& cascade) {
                    return glm::distance(glm::vec3(cascade.ball), point) < cascade.ball.w;
                });
                QVERIFY(wanted >> (holder - cascades.begin()) & 1);
                ++shaded;
            }
        }
        QVERIFY(shaded > 4000 && kept < 4000);
    }

    void aRetunedMaterialChangesItsValuesStatesAndKeywords() {
        Stage stage;
        const std::string pass = Stage::pass("float4(_Red, _Map_ST.z, BLUE, 1)",
                                             "float _Red; float4 _Map_ST;\n#pragma shader_feature _ON\n#ifdef _ON\n"
                                             "#define BLUE 1\n#else\n#define BLUE 0\n#endif\n",
                                             "Cull [_Cull]");
        const scene::MaterialId id =
            stage
                .addQuad(stage.shader(pass, R"(_Red ("", Float) = 0 _Cull ("", Float) = 2 _Map ("", 2D) = "" {} )"
                                            R"([Toggle(_ON)] _Switch ("", Float) = 0)"))
                .materials.front();
        stage.scene.background = glm::vec3(1);
        const auto with = [&](const char* name, assets::Value value) {
            stage.scene.materials.edit(id).values[name] = std::move(value);
            return stage.centre();
        };
        COMPARE_COLOR(stage.centre(), noColor);
        COMPARE_COLOR(with("_Red", 0.5f), glm::vec3(0.5f, 0, 0));
        COMPARE_COLOR(with("_Map", assets::TextureSlot{.offset = {0.25f, 0}}), glm::vec3(0.5f, 0.25f, 0));
        COMPARE_COLOR(with("_Switch", 1.0f), glm::vec3(0.5f, 0.25f, 1));
        COMPARE_COLOR(with("_Cull", 1.0f), glm::vec3(1));
        COMPARE_COLOR(with("_Cull", 2.0f), glm::vec3(0.5f, 0.25f, 1));

        const auto isSteady = [&](gl::UniformName name) {
            return std::ranges::any_of(stage.draws("Always").at(0).uniforms, [&](const gl::UniformsPtr& set) {
                return !set->numbers(name).empty() && set->isSteady(name);
            });
        };
        stage.scene.materials.edit(id).drivers["_Red"] = {};
        stage.render();
        QVERIFY(isSteady("_Map_ST") && !isSteady("_Red") && !isSteady("_Time"));
    }
};

SHEEN_SUITE(CrowdedSceneTest);

} // namespace sheen::test

#include "crowded_scene_test.moc"
