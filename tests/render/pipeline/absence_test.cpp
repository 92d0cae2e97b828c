#include "render/pipeline/absence.h"
#include "tests/render/pipeline/stage.h"
#include "tests/support/registry.h"

#include <QTest>

namespace sheen::test {

class AbsenceTest : public QObject {
    Q_OBJECT

    using Absence = pipeline::Absence;

    static Absence explain(Stage& stage) {
        return pipeline::explainAbsence(*stage.renderer, stage.scene, stage.scene.objects.ids().back(), stage.options)
            .value();
    }

private slots:
    void eachTestIsToldApart_data() {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("color");
        QTest::addColumn<Absence>("absence");
        const auto add = [](const char* state, const char* color, Absence absence) {
            QTest::addRow("%s %s", state, color) << state << color << absence;
        };
        add("", "1", Absence::None);
        add("Cull Front", "1", Absence::Culled);
        add("ZTest Greater", "1", Absence::Depth);
        add("Stencil { Ref 3 Comp Equal }", "1", Absence::Stencil);
        add("ColorMask 0", "1", Absence::NoColor);
        add("Tags { \"LightMode\" = \"Meta\" }", "1", Absence::NoPass);
        add("", "clipped()", Absence::Clipped);
        add("Blend SrcAlpha OneMinusSrcAlpha", "float4(1, 1, 1, 0)", Absence::Unnoticed);
    }

    void eachTestIsToldApart() {
        QFETCH(QString, state);
        QFETCH(QString, color);
        QFETCH(Absence, absence);
        Stage stage;
        stage.addQuad(stage.shader(
            Stage::pass(color.toStdString(), "float4 clipped() { clip(-1); return 1; }", state.toStdString())));
        QCOMPARE(explain(stage), absence);
    }

    void soAreItsPlaces() {
        Stage stage;
        stage.addQuad(stage.unlit({1, 0, 0}), 1);
        stage.addQuad(stage.unlit({0, 1, 0}), 1, {0, 0, 1});
        QCOMPARE(explain(stage), Absence::Depth);
        stage.scene.objects.edit(1).transform.position.x = 50;
        QCOMPARE(explain(stage), Absence::OffScreen);
        stage.scene.objects.edit(1).transform = {.position = {0, 0, -1}, .scale = glm::vec3(0.04f)};
        QCOMPARE(explain(stage), Absence::None);
        stage.scene.objects.edit(1).enabled = false;
        QCOMPARE(explain(stage), Absence::SwitchedOff);
    }
};

SHEEN_SUITE(AbsenceTest);

} // namespace sheen::test

#include "absence_test.moc"
