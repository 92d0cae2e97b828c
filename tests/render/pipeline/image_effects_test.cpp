#include "tests/render/pipeline/stage.h"
#include <QImage>

namespace sheen::test {

class ImageEffectsTest : public QObject {
    Q_OBJECT

private slots:
    void effectsRunInOrderAndCanBeSwitchedOff() {
        Stage stage;
        stage.scene.background = orangePaint;
        setEffects(stage.scene, {stage.effect({"c * 0.5"}), stage.effect({"1 - c"})});
        COMPARE_COLOR(stage.centre(), 1.0f - orangePaint * 0.5f);
        stage.scene.effects.edit(0).enabled = false;
        COMPARE_COLOR(stage.centre(), 1.0f - orangePaint);
    }

    void hdrCarriesValuesAboveOneToEffects() {
        Stage stage;
        stage.addQuad(stage.unlit({4, 2, 0.5f}));
        setEffects(stage.scene, {stage.effect({"c / 5"})});
        COMPARE_COLOR(stage.centre(), {0.2f, 0.2f, 0.1f});
        stage.scene.hdr = true;
        COMPARE_COLOR(stage.centre(), {0.8f, 0.4f, 0.1f});
    }

    void blitsDownsampleRepeatAndReadNamedTextures() {
        Stage stage;
        stage.options.width = stage.options.height = 64;
        stage.scene.background = glm::vec3(0.2f);
        assets::Material effect =
            stage.effect({"c + 0.1", "float4(c.r, tex2D(_Small, i.uv).g, _Small_TexelSize.z / 32, 1)"},
                         "sampler2D _Small; float4 _Small_TexelSize;");
        effect.blits = {{.pass = 0, .target = "small", .downsample = 4, .repeat = 5},
                        {.pass = 1, .textures = {{"_Small", "small"}}}};
        setEffects(stage.scene, {effect});
        COMPARE_COLOR(stage.centre(), {0.2f, 0.7f, 0.5f}, 3);
        QCOMPARE(stage.draws("ImageEffect").size(), 6u);
    }

    void thePreviousFrameAdvancesHoldsAndRestarts() {
        Stage stage;
        assets::Material effect = stage.effect({"c + 0.2"});
        effect.blits = {{.source = "previous"}};
        setEffects(stage.scene, {effect});
        COMPARE_COLOR(stage.centre(), glm::vec3(0.2f));
        QVERIFY(stage.last.animated);
        COMPARE_COLOR(stage.centre(), glm::vec3(0.4f));
        stage.options.history = pipeline::History::Hold;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.4f));
        stage.options.history = pipeline::History::Advance;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.6f));
        stage.options.history = pipeline::History::Restart;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.2f));
    }

    void anEffectWithAFaultIsSkippedAndExplained() {
        Stage stage;
        stage.expectsFaults = true;
        stage.scene.background = orangePaint;
        const std::pair<assets::Blit, const char*> faults[] = {{{.pass = 3}, "draws pass 3"},
                                                               {{.source = "sorce"}, "which no earlier blit writes"},
                                                               {{.repeat = 0}, "repeats 0 times"}};
        setEffects(stage.scene, {stage.effect({"1 - c"})});
        for (const auto& [blit, words] : faults) {
            stage.scene.materials.edit(stage.scene.effects[0].material).blits = {blit};
            COMPARE_COLOR(stage.centre(), orangePaint);
            QVERIFY(stage.reported(Severity::Error, words));
        }
        setEffects(stage.scene, {stage.effect({"undeclared"})});
        COMPARE_COLOR(stage.centre(), orangePaint);
        QVERIFY(stage.reported(Severity::Error, "undeclared"));
    }

    void aPictureTakesThePlaceOfTheObjects() {
        for (const scene::ColorSpace space : {scene::ColorSpace::Gamma, scene::ColorSpace::Linear}) {
            Stage stage;
            stage.scene.colorSpace = space;
            stage.addQuad(stage.unlit(noColor));
            QImage picture(1, 1, QImage::Format_RGB32);
            picture.fill(0xffcc6633);
            QVERIFY(picture.save(QString::fromStdString(stage.folder.path("picture.png"))));
            stage.scene.picture.origin = assets::ImageFile{stage.folder.path("picture.png")};
            setEffects(stage.scene, {stage.effect({"c.bgra"})});
            COMPARE_COLOR(stage.centre(), {0.2f, 0.4f, 0.8f});
        }
    }
};

SHEEN_SUITE(ImageEffectsTest);

} // namespace sheen::test

#include "image_effects_test.moc"
