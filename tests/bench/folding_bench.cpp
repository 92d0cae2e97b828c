#include "render/pipeline/renderer.h"
#include "render/scene/input.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/production_shader.h"
#include "tests/support/scratch_folder.h"

#include <algorithm>
#include <random>

namespace sheen::bench {
namespace {

constexpr int randomMaterials = 3;

/// Gives one in eight of the numbers another value: a slider any in its range, and the others a small whole one.
void scramble(assets::Material& material, const passes::Shader& shader, std::mt19937& random) {
    for (const lab::Property& property : shader.properties) {
        // A hidden one is mostly a blend mode or the like, and would hide the object.
        if (!property.isNumber() || property.attribute("HideInInspector") || random() % 8 != 0)
            continue;
        const float share = static_cast<float>(random() % 1000) / 1000;
        const bool isSlider = property.type == lab::PropertyType::Range;
        if (isSlider || property.defaultValue[0] == 0)
            assets::assign(material, property,
                           isSlider       ? std::lerp(property.minimum, property.maximum, share)
                           : share < 0.8f ? 1.0f
                                          : 2.0f);
    }
}

class FoldingSurvey {
public:
    void add(const std::string& input) {
        Result<scene::LoadedInput> loaded = scene::loadInput(input, m_store);
        if (!loaded || !compare(loaded->scene, input))
            return;
        const scene::MaterialId id = scene::materialIn(loaded->scene, loaded->subject);
        const passes::ShaderPtr shader = m_store.shaders().load(loaded->scene.materials[id].shader);
        std::mt19937 random(1);
        for (int round = 1; shader->path == input && round <= randomMaterials; ++round) {
            scene::Scene scene = loaded->scene;
            scramble(scene.materials.edit(id), *shader, random);
            compare(scene, fmt::format("{} with random material {}", input, round));
        }
    }

    Figure figure() const {
        if (m_compared == 0)
            throw std::runtime_error("no input has a program that is large enough to fold");
        return {"foldedDifference", static_cast<double>(m_worst),
                fmt::format("255ths; of {} pictures, {} are the same{}", m_compared, m_same, m_faults)};
    }

private:
    /// False if nothing was folded.
    bool compare(const scene::Scene& scene, const std::string& name) {
        pipeline::RenderOptions options{.width = 256, .height = 256, .history = pipeline::History::Restart};
        const Result<pipeline::Rendering> folded = m_renderer->render(scene, options);
        const auto isFolded = [](const pipeline::BoundDraw& bound) {
            return bound.label->kind != pipeline::DrawKind::Engine && bound.draw->program->general;
        };
        if (!folded || std::ranges::none_of(pipeline::drawsOf(*folded->frame), isFolded))
            return false;
        options.folding.isOn = false;
        const Result<pipeline::Rendering> general = m_renderer->render(scene, options);
        // The driver may refuse a general program that has too many textures.
        if (!general || hasErrors(general->diagnostics))
            return true;
        int most = 0;
        int pixels = 0;
        for (std::size_t at = 0; at < general->image.bytes.size(); at += 4) {
            int apart = 0;
            for (std::size_t channel = at; channel < at + 4; ++channel)
                apart = std::max(apart, std::abs(std::to_integer<int>(general->image.bytes[channel]) -
                                                 std::to_integer<int>(folded->image.bytes[channel])));
            most = std::max(most, apart);
            pixels += apart > 1;
        }
        ++m_compared;
        m_same += most == 0;
        m_worst = std::max(m_worst, most);
        if (most > 1)
            m_faults += fmt::format("; {} differs by up to {} in {} pixels", name, most, pixels);
        return true;
    }

    assets::AssetStore m_store;
    std::unique_ptr<pipeline::Renderer> m_renderer = orThrow(pipeline::Renderer::open(m_store));
    int m_compared = 0;
    int m_same = 0;
    int m_worst = 0;
    std::string m_faults;
};

} // namespace

Figures measureFolding(const Inputs& inputs) {
    FoldingSurvey survey;
    const test::ScratchFolder folder;
    if (inputs.empty())
        survey.add(folder.write("generated.shader", test::productionShader({.lines = 4000, .features = 40})));
    for (const std::string& input : inputs)
        survey.add(input);
    return {survey.figure()};
}

} // namespace sheen::bench
