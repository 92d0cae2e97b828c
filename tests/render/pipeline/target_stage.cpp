#include "tests/render/pipeline/target_stage.h"

#include "render/assets/material/inspector_rules.h"

#include <QJsonDocument>
#include <fmt/ranges.h>

namespace sheen::test {

TargetStage::TargetStage(bool builtIn) : isBuiltIn(builtIn) {
    scene.hdr = true;
    if (isBuiltIn)
        scene.pipeline = RenderPipeline::BuiltIn;
}

assets::graph::TargetText TargetStage::textOf(const TargetCase& target) const {
    QJsonObject settings = target.settings;
    if (!settings.contains("m_SGVersion"))
        settings["m_SGVersion"] = 1;
    settings["m_fullscreenMode"] = 0;
    const assets::Json json = assets::parseJson("target", QJsonDocument(settings).toJson().toStdString()).value();
    const std::string family = isBuiltIn ? "BuiltIn" : "Universal";
    return assets::graph::describeTarget({family + "Target", &json, family + target.kind + "SubTarget", &json, {&json}},
                                         {.hasVertexFunction = !target.vertex.empty(), .inputs = target.inputs});
}

assets::Material TargetStage::target(const TargetCase& target) {
    const assets::graph::TargetText text = textOf(target);
    const auto joined = [](const std::vector<std::string>& lines) { return fmt::format("{}", fmt::join(lines, "\n")); };
    return shader(fmt::format("{}\nHLSLINCLUDE\n{}\n{}\nvoid vertex(GraphInput i, inout GraphVertex o) {{ {} }}\n"
                              "void surface(GraphInput i, inout GraphSurface o) {{ {} }}\nENDHLSL\n{}",
                              joined(text.commands), target.head, joined(text.prologue), target.vertex, target.surface,
                              joined(text.passes)),
                  joined(text.properties), joined(text.epilogue));
}

void TargetStage::tune(assets::Material& material, const std::string& property, float value) {
    const passes::ShaderPtr loaded = store.shaders().load(material.shader);
    QVERIFY2(loaded->property(property), property.c_str());
    assets::tune(material, *loaded, *loaded->property(property), value);
}

float TargetStage::distanceFrom(const assets::Image& other) const {
    glm::vec4 largest(0);
    for (int y = 0; y < options.height; ++y) {
        for (int x = 0; x < options.width; ++x) {
            const glm::vec4 gap = glm::abs(last.image.pixel(x, y) - other.pixel(x, y));
            largest = glm::any(glm::isnan(gap)) ? glm::vec4(1) : glm::max(largest, gap);
        }
    }
    return std::max({largest.r, largest.g, largest.b});
}

void addBothPipelines() {
    QTest::addColumn<bool>("isBuiltIn");
    QTest::newRow("URP") << false;
    QTest::newRow("built-in") << true;
}

} // namespace sheen::test
