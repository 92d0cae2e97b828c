#include "render/assets/generate/generators.h"

#include "render/assets/generate/ramp.h"
#include "tests/support/registry.h"

#include <glm/geometric.hpp>

namespace sheen::test {

class GeneratorsTest : public QObject {
    Q_OBJECT

    /// Small, where the generator has a size.
    static assets::Image generate(const assets::Generator& generator, std::map<std::string, glm::vec4> parameters) {
        for (const assets::GeneratorParameter& parameter : generator.parameters)
            if (parameter.name == "size")
                parameters.try_emplace("size", 64);
        assets::Image heights = assets::Image::blank(8, 8, assets::PixelFormat::Rgba8);
        heights.setPixel(3, 3, glm::vec4(1));
        return assets::generateTexture({generator.name, parameters}, &heights).value().layers.front();
    }

    static assets::Image generate(const std::string& name, const std::map<std::string, glm::vec4>& parameters) {
        return assets::generateTexture({name, parameters}).value().layers.front();
    }

private slots:
    void everyParameterMatters() {
        for (const assets::Generator& generator : assets::generators()) {
            for (const assets::GeneratorParameter& parameter : generator.parameters) {
                std::map<std::string, glm::vec4> values;
                for (const assets::GeneratorParameter& other : generator.parameters)
                    if ((other.name == "normalMap" && parameter.name == "bumpiness") || other.name == "wobble")
                        values[other.name] = glm::vec4(1);
                const assets::Image before = generate(generator, values);
                QCOMPARE(generate(generator, values).bytes, before.bytes);
                const float usual = values.try_emplace(parameter.name, parameter.defaultValue).first->second.x;
                const bool isColor = parameter.kind == assets::GeneratorParameter::Kind::Color;
                values[parameter.name] =
                    isColor ? glm::vec4(0.3F, 0.9F, 0.6F, 1)
                            : glm::vec4(usual > parameter.minimum ? parameter.minimum : (parameter.maximum * 0.7F));
                QVERIFY2(generate(generator, values).bytes != before.bytes,
                         (generator.name + " " + parameter.name).c_str());
            }
        }
    }

    void checkerAlternatesItsColours() {
        const assets::Image image =
            generate("checker", {{"scale", glm::vec4(2)}, {"size", glm::vec4(64)}, {"low", {1, 0, 0, 1}}});
        QCOMPARE(image.pixel(31, 31), glm::vec4(1, 0, 0, 1));
        QCOMPARE(image.pixel(32, 31), glm::vec4(1));
        QCOMPARE(image.pixel(32, 32), glm::vec4(1, 0, 0, 1));
    }

    void noiseTiles() {
        const assets::Image image = generate("noise", {{"octaves", glm::vec4(1)}});
        for (int i = 0; i < image.width; ++i) {
            QVERIFY(std::abs(image.pixel(0, i).r - image.pixel(image.width - 1, i).r) < 0.05F);
            QVERIFY(std::abs(image.pixel(i, 0).r - image.pixel(i, image.height - 1).r) < 0.05F);
        }
    }

    void normalsLeanAwayFromASlope() {
        assets::Image slope = assets::Image::blank(16, 16, assets::PixelFormat::Rgba32F);
        for (int i = 0; i < 256; ++i)
            slope.setPixel(i % 16, i / 16, glm::vec4(static_cast<float>(i % 16) / 1.6F));
        // Ten units of height over the width, each a tenth of the width high, make 45 degrees.
        const assets::Texture normals =
            assets::generateTexture({"height-to-normal", {{"bumpiness", glm::vec4(10)}}}, &slope).value();
        const glm::vec3 normal = glm::vec3(normals.layers[0].pixel(8, 8)) * 2.0F - 1.0F;
        QVERIFY(glm::distance(normal, glm::normalize(glm::vec3(-1, 0, 1))) < 0.01F);
        QVERIFY(!normals.srgb);
    }

    void skiesAreBrighterThanWhiteSomewhere() {
        for (const assets::Generator& generator : assets::generators()) {
            if (!generator.isSky)
                continue;
            const assets::Image image = generate(generator, {{"size", glm::vec4(256)}});
            QCOMPARE(image.width, image.height * 2);
            QVERIFY(assets::generateTexture({generator.name, {{"size", glm::vec4(16)}}})->srgb);
            float brightest = 0;
            for (int i = 0; i < image.width * image.height; ++i)
                brightest = std::max(brightest, image.pixel(i % image.width, i / image.width).g);
            QVERIFY(brightest > 2 && std::isfinite(brightest));
        }
    }

    void nearMissesGetASuggestion() {
        QVERIFY(assets::generateTexture({"brics"}).error().message.find("'bricks'") != std::string::npos);
        QVERIFY(assets::generateTexture({"bricks", {{"row", {}}}}).error().message.find("'rows'") != std::string::npos);
    }

    void rampsBlendStopsAndRowsInAnyOrder() {
        assets::Ramp ramp{.rows = {{1, {{0.5F, glm::vec4(0)}}}, {0, {{0.75F, glm::vec4(1)}, {0.25F, glm::vec4(0)}}}}};
        QCOMPARE(assets::rampColor(ramp, 0.375F, 0).r, 0.25F);
        QCOMPARE(assets::rampColor(ramp, 0.9F, 0.25F).r, 0.75F);
        ramp.blend = assets::Ramp::Blend::Smooth;
        QCOMPARE(assets::rampColor(ramp, 0.375F, 0).r, 0.15625F);
        ramp.blend = assets::Ramp::Blend::Steps;
        QCOMPARE(assets::rampColor(ramp, 0.7F, 0).r, 0.0F);
        QCOMPARE(assets::rampColor(ramp, 0.8F, 0.9F).r, 1.0F);
    }
};

SHEEN_SUITE(GeneratorsTest);

} // namespace sheen::test

#include "generators_test.moc"
