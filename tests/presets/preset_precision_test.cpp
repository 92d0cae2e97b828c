#include "tests/presets/studio.h"
#include "tests/support/registry.h"

namespace sheen::test {

class PresetPrecisionTest : public QObject {
    Q_OBJECT

    Studio m_studio;

    /// The share of pixels that `half` mode changes.
    float changedByHalf(scene::Scene scene) {
        constexpr glm::ivec2 size{161, 121};
        scene.precision = Precision::Desktop;
        const assets::Image desktop = m_studio.render(scene, size);
        scene.precision = Precision::Half;
        return changedShare(desktop, m_studio.render(scene, size));
    }

private slots:
    void theLibraryHoldsUpInHalf_data() {
        QTest::addColumn<QString>("name");
        // Between them: the Standard BRDF, normal maps, cookies and shadows, depth, and an effect's UVs.
        for (const char* name : {"standard-specular", "normal-map", "shadows", "scene-depth", "old-film"})
            QTest::newRow(name) << name;
    }
    void theLibraryHoldsUpInHalf() {
        QFETCH(QString, name);
        const float share = changedByHalf(m_studio.open("preset:" + name.toStdString()).scene);
        QVERIFY2(share < 0.002f, qPrintable(QString::number(share)));
    }

    void theHighlightBands() { QVERIFY(changedByHalf(m_studio.open("preset:half-highlight").scene) > 0.03f); }

    void scrollingBreaksUpWithTimeUnlessItWraps() {
        scene::LoadedInput loaded = m_studio.open("preset:half-scrolling");
        const auto changedWith = [&](float minutes, float wraps) {
            assets::Material& material = loaded.scene.materials.edit(loaded.scene.objects[0].materials[0]);
            material.values["_Minutes"] = minutes;
            material.values["_Wrap"] = wraps;
            return changedByHalf(loaded.scene);
        };
        QVERIFY(changedWith(30, 0) > 4 * changedWith(0, 0));
        QVERIFY(changedWith(30, 0) > 4 * changedWith(30, 1));
    }
};

SHEEN_SUITE(PresetPrecisionTest);

} // namespace sheen::test

#include "preset_precision_test.moc"
