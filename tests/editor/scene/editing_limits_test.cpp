#include "editor/commands/scene_items.h"
#include "render/scene/scene_fields.h"
#include "render/scene/scene_file.h"
#include "tests/editor/form_driver.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QRandomGenerator>
#include <QSignalSpy>

#include <limits>

namespace sheen::test {

class EditingLimitsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    Result<scene::Scene> reopen(const scene::Scene& scene, assets::AssetStore& store, Diagnostics& warnings) const {
        const std::string path = m_folder.path("scene.json");
        return scene::parseScene(scene::sceneText(scene, path, store), path, store, warnings);
    }

    static void fillWithProbes(scene::Scene& scene, int count) {
        while (std::ssize(scene.probes) < count)
            scene.probes.add({});
    }

private slots:
    void aFullListTakesNoMore() {
        editor::Session session;
        editor::Workspace workspace{session};
        const QSignalSpy refusals(&workspace.notices(), &editor::Notices::failed);
        const std::string shader = m_folder.write("a.shader", R"(Shader "A" { SubShader { Pass {} } })");
        workspace.edit("Fill", [&](scene::Scene& scene) {
            fillWithProbes(scene, scene::mostProbes - 1);
            while (std::ssize(scene.effects) < scene::mostEffects - 1)
                scene::addEffect(scene, {.origin = shader, .shader = shader});
        });
        for (int round = 0; round < 2; ++round) {
            editor::duplicateItem(workspace, workspace.scene().probes.ids().front());
            editor::addEffect(workspace, shader);
        }
        QVERIFY(FormDriver::waitFor([&] { return session.isIdle(); }));
        QCOMPARE(refusals.count(), 2);
        Diagnostics warnings;
        const scene::Scene reopened = reopen(workspace.scene(), workspace.store(), warnings).value();
        QCOMPARE(std::ssize(reopened.probes), scene::mostProbes);
        QCOMPARE(std::ssize(reopened.effects), scene::mostEffects);
        QVERIFY(warnings.empty());
    }

    void anyEditedNumbersReopenAsTheyAre() {
        constexpr float infinity = std::numeric_limits<float>::infinity();
        const float awkward[] = {0, -1, 1e-30f, 0.5f, 500, 1e9f, -1e9f, 1e20f, -1e20f, infinity, std::nanf("")};
        QRandomGenerator random(1);
        editor::Session session;
        editor::Workspace workspace{session};
        for (int round = 0; round < 300; ++round) {
            workspace.edit("Edit", [&](scene::Scene& scene) {
                scene::Camera& camera = scene.camera;
                if (scene.lights.empty())
                    scene.lights.add({});
                scene::Light& light = scene.lights.edit(0);
                camera.orthographic = random.bounded(2) == 1;
                for (float* number : {&camera.nearPlane, &camera.farPlane, &camera.fieldOfView,
                                      &camera.orthographicSize, &light.intensity, &light.range, &light.cookieSize,
                                      &scene.shadowDistance, &scene.ambient.intensity, &scene.fog.emplace().density})
                    *number = awkward[random.bounded(static_cast<int>(std::size(awkward)))];
            });
            Diagnostics warnings;
            const Result<scene::Scene> reopened = reopen(workspace.scene(), workspace.store(), warnings);
            QVERIFY2(reopened, reopened ? "" : reopened.error().message.c_str());
            QVERIFY(*reopened == workspace.scene() && warnings.empty());
        }
    }

    void whatTheFirstReleaseSavedPastALimitOpensWithAWarning() {
        assets::AssetStore store;
        scene::Scene saved;
        fillWithProbes(saved, scene::mostProbes + 1);
        saved.shadowDistance = 1e12f;
        Diagnostics warnings;
        const scene::Scene reopened = reopen(saved, store, warnings).value();
        QCOMPARE(reopened.probes, saved.probes);
        QCOMPARE(reopened.shadowDistance, scene::largestSceneNumber);
        QCOMPARE(std::ssize(warnings), 2);
        QVERIFY(warnings.back().message.ends_with("the limit is 64"));

        fillWithProbes(saved, scene::mostProbes * scene::overfullListFactor + 1);
        QVERIFY(!reopen(saved, store, warnings));
    }
};

SHEEN_SUITE(EditingLimitsTest);

} // namespace sheen::test

#include "editing_limits_test.moc"
