#include "render/pipeline/materials/material_cache.h"
#include "render/pipeline/planner.h"
#include "tests/render/pipeline/staged_scene.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

#include <cmath>

// CTest runs this suite with every OpenGL driver hidden.
namespace sheen::test {
namespace {

class PlannedScene : public StagedScene {
public:
    pipeline::FramePlan plan() {
        m_materials.beginFrame({});
        return pipeline::planFrame(m_materials, scene, {.width = 64, .height = 64, .traced = true});
    }

    std::vector<pipeline::DrawLabel> draws() {
        std::vector<pipeline::DrawLabel> labels;
        for (const pipeline::Section& section : plan().plan.sections) {
            for (const gl::Command& command : section.commands) {
                if (const auto* draw = std::get_if<gl::Draw>(&command); draw && !section.hidden)
                    labels.push_back(pipeline::labelOf(*draw));
            }
        }
        return labels;
    }

    /// Each run of draws in one stage, by the stage's name.
    QString stages() {
        QStringList names;
        for (const pipeline::DrawLabel& draw : draws()) {
            const QString name = QString::fromStdString(std::string(rowOf(pipeline::stageNames, draw.stage).name));
            if (names.isEmpty() || names.back() != name)
                names << name;
        }
        return names.join(", ");
    }

    /// One member of each draw that has the light mode.
    QList<int> drawn(std::string_view lightMode, int pipeline::DrawLabel::*member = &pipeline::DrawLabel::object) {
        QList<int> found;
        for (const pipeline::DrawLabel& draw : draws()) {
            if (draw.lightMode() == lightMode)
                found << draw.*member;
        }
        return found;
    }

    std::vector<pipeline::LightRole> rolesFor(std::size_t object) {
        return pipeline::pipelineOf(scene).lightRoles(scene, plan().objects.at(object));
    }

private:
    pipeline::MaterialCache m_materials{store};
};

/// Something of every kind: shadows, a lamp, the sky, glass that grabs the screen, and an effect.
void fillWithEverything(PlannedScene& staged) {
    staged.addQuad(staged.lambert());
    staged.addQuad(staged.shader(R"(Tags { "Queue" = "Transparent" } GrabPass {} )" +
                                 StagedScene::pass("tex2Dproj(_GrabTexture, i.screen)", "sampler2D _GrabTexture;")),
                   1, {0, 0, -1});
    staged.addSun().shadows = scene::Shadows::Hard;
    staged.addLamp(scene::LightType::Point, {0, 0, -1}, 5);
    staged.setSky("d");
    setEffects(staged.scene, {staged.effect({"1 - c"})});
}

} // namespace

class PlanningTest : public QObject {
    Q_OBJECT

    using Type = scene::LightType;
    using Role = pipeline::LightRole;

private slots:
    void stagesRunInOrder_data() {
        QTest::addColumn<scene::RenderPath>("path");
        QTest::addColumn<QString>("stages");
        QTest::newRow("forward")
            << scene::RenderPath::Forward
            << "Shadow map, Depth texture, Shadow collection, Opaque, Sky, Transparent, Image effect";
        QTest::newRow("deferred")
            << scene::RenderPath::Deferred
            << "G-buffer, Shadow map, Shadow collection, Lighting, Sky, Transparent, Image effect";
        QTest::newRow("prepass")
            << scene::RenderPath::Prepass
            << "Normals, Shadow map, Shadow collection, Lighting, Final pass, Sky, Transparent, Image effect";
        QTest::newRow("vertex lit") << scene::RenderPath::VertexLit << "Opaque, Sky, Transparent, Image effect";
    }

    void stagesRunInOrder() {
        QFETCH(scene::RenderPath, path);
        PlannedScene staged;
        staged.scene.path = path;
        fillWithEverything(staged);
        QTEST(staged.stages(), "stages");
    }

    void noSectionReadsATargetBeforeItIsWritten_data() { stagesRunInOrder_data(); }

    void noSectionReadsATargetBeforeItIsWritten() {
        QFETCH(scene::RenderPath, path);
        PlannedScene staged;
        staged.scene.path = path;
        fillWithEverything(staged);
        const pipeline::Plan plan = staged.plan().plan;
        std::set<gl::TargetId> written;
        int reads = 0;
        for (const pipeline::Section& section : plan.sections) {
            written.merge(section.writes());
            for (const gl::TargetId target : section.reads()) {
                QVERIFY2(written.contains(target), pipeline::labelOf(plan.frame[target]).name().c_str());
                ++reads;
            }
        }
        QVERIFY(reads > 0);
        QVERIFY(written.contains(plan.frame.output));
    }

    void queuesComeFirstThenOpaqueGoesFrontToBackAndTransparentBackToFront() {
        PlannedScene staged;
        const assets::Material glass = staged.unlit({1, 1, 1}, R"("Queue" = "Transparent")");
        const assets::Material solid = staged.unlit({1, 1, 1});
        staged.addQuad(glass, 1, {0, 0, 1});
        staged.addQuad(glass, 1, {0, 0, 5});
        staged.addQuad(solid, 1, {0, 0, 6});
        staged.addQuad(solid, 1, {0, 0, 2});
        staged.addQuad(staged.unlit({1, 1, 1}, R"("Queue" = "Geometry-1")"), 1, {0, 0, 9});
        staged.addQuad(staged.unlit({1, 1, 1}, R"("Queue" = "Overlay")"), 1, {0, 0, 20});
        QCOMPARE(staged.drawn("Always"), (QList{4, 3, 2, 1, 0, 5}));
    }

    void forwardLightsAreGroupedByBrightness() {
        PlannedScene staged;
        staged.scene.pixelLightCount = 2;
        staged.addQuad(staged.lambert());
        staged.addSun();
        for (int rank = 0; rank < 8; ++rank)
            staged.addLamp(Type::Point, {0, 0, -2}, 10).intensity = std::pow(0.5f, rank);
        staged.scene.lights.edit(staged.scene.lights.size() - 1).importance = scene::LightImportance::Important;
        staged.addLamp(Type::Point, {20, 0, 0}, 10);
        staged.addLamp(Type::Spot, {0, 0, 1}, 10);
        staged.addSun().enabled = false;
        const std::vector wanted{Role::Main,      Role::PerPixel,   Role::PerVertex,  Role::PerVertex,
                                 Role::PerVertex, Role::PerVertex,  Role::Harmonics,  Role::Harmonics,
                                 Role::PerPixel,  Role::OutOfReach, Role::OutOfReach, Role::Off};
        QVERIFY(staged.rolesFor(0) == wanted);
        QCOMPARE(staged.drawn("ForwardAdd", &pipeline::DrawLabel::light), (QList{8, 1}));
    }

    void theBrightestSunIsTheMainLight() {
        PlannedScene staged;
        staged.addQuad(staged.lambert());
        staged.addLamp(Type::Point, {0, 0, -1}, 10).intensity = 8;
        staged.addSun().intensity = 0.2f;
        staged.addSun().intensity = 0.9f;
        QVERIFY(staged.rolesFor(0) == (std::vector{Role::PerPixel, Role::PerPixel, Role::Main}));
        QCOMPARE(staged.drawn("ForwardBase", &pipeline::DrawLabel::light), QList{2});
    }

    void aLampDrawsOnlyTheObjectsInItsRange() {
        PlannedScene staged;
        for (const float x : {-1.0f, 0.0f, 1.0f})
            staged.addQuad(staged.lambert(), 0.2f, {x, 0, 0});
        staged.addLamp(Type::Point, {1, 0, -0.2f}, 0.5f);
        QCOMPARE(staged.drawn("ForwardAdd"), QList{2});
    }

    void whatTheCameraCannotSeeIsCulledButStillCastsShadows() {
        PlannedScene staged;
        const assets::Material paint = staged.lambert();
        staged.addQuad(paint);
        staged.addQuad(paint, 1, {0, 0, -4});
        staged.addQuad(paint, 1, {0, 0, 98});
        staged.addQuad(paint).enabled = false;
        staged.addQuad(paint, 1, {0, 0, -1}).castShadows = scene::CastShadows::ShadowsOnly;
        staged.addLamp(Type::Spot, {0, 0, -6}, 10).shadows = scene::Shadows::Hard;
        QCOMPARE(staged.drawn("ForwardBase"), QList{0});
        QList<int> casters = staged.drawn("ShadowCaster");
        std::ranges::sort(casters);
        QCOMPARE(casters, (QList{0, 1, 4}));
    }

    // A quad that faces the camera is in view exactly when it overlaps the square that the view covers at its depth.
    void cullingAgreesWithTheFrustum() {
        PlannedScene staged;
        staged.scene.camera.fieldOfView = 90;
        const assets::Material paint = staged.unlit({1, 1, 1});
        QRandomGenerator random(13);
        const auto coordinate = [&] { return static_cast<float>(random.bounded(40.0) - 20); };
        QList<int> visible;
        for (int index = 0; index < 300; ++index) {
            const glm::vec3 at{coordinate(), coordinate(), coordinate()};
            staged.addQuad(paint, 2, at);
            const float depth = at.z + 3;
            if (depth > 0 && std::abs(at.x) - 1 < depth && std::abs(at.y) - 1 < depth)
                visible << index;
        }
        QList<int> drawn = staged.drawn("Always");
        std::ranges::sort(drawn);
        QVERIFY(visible.size() > 30);
        QCOMPARE(drawn, visible);
    }

    void aChildIsCulledWhereItsParentPutsIt() {
        PlannedScene staged;
        staged.addQuad(staged.unlit({1, 1, 1}), 1, {50, 0, 0});
        const scene::ObjectId parent = staged.scene.objects.ids()[0];
        staged.addQuad(staged.unlit({1, 1, 1}), 1, {-50, 0, 0}).parent = parent;
        staged.addQuad(staged.unlit({1, 1, 1})).parent = parent;
        QCOMPARE(staged.drawn("Always"), QList{1});
    }
};

SHEEN_SUITE(PlanningTest);

} // namespace sheen::test

#include "planning_test.moc"
