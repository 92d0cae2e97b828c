#include "render/assets/material/inspector_rules.h"
#include "render/compiler/source/files.h"
#include "render/pipeline/renderer.h"
#include "render/scene/input.h"
#include "tests/bench/bare_driver.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/big_round.h"
#include "tests/support/production_shader.h"
#include "tests/support/scratch_folder.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace sheen::bench {
namespace {

/// A shader in its default scene, drawn with its general programs.
class Subject {
public:
    explicit Subject(const std::string& input)
        : m_loaded(orThrow(scene::loadInput(input, m_store))), m_shader(m_store.shaders().load(material().shader)),
          m_first(render(m_loaded.scene)) {
        const auto error = std::ranges::find(m_first.diagnostics, Severity::Error, &Diagnostic::severity);
        if (error != m_first.diagnostics.end())
            throw std::runtime_error(toString(*error));
    }

    gl::Frame frameOfSize(int width, int height) { return *render(m_loaded.scene, width, height).frame; }

    /// The first two that change a program by a keyword, and the first two that change the picture by a uniform.
    std::vector<std::string> findToggles() {
        std::vector<lab::Property> candidates = m_shader->properties;
        std::stable_partition(candidates.begin(), candidates.end(), [](const lab::Property& property) {
            return std::ranges::any_of(property.attributes, [](const lab::Attribute& attribute) {
                return attribute.name.find("Toggle") != std::string::npos;
            });
        });
        std::vector<std::string> byKeyword;
        std::vector<std::string> byUniform;
        const passes::Keywords before = assets::keywordsOf(material(), *m_shader);
        for (const lab::Property& property : candidates) {
            if (!property.isNumber() || property.type == lab::PropertyType::Range || valueOf(property) != 0)
                continue;
            if (byKeyword.size() == 2 && (byUniform.size() == 2 || !isRead(property)))
                continue;
            const scene::Scene switched = sceneWith(property, 1);
            const passes::Keywords after = assets::keywordsOf(materialOf(switched), *m_shader);
            if (after != before && byKeyword.size() < 2 && changesProgram(before, after))
                byKeyword.push_back(property.name);
            else if (after == before && byUniform.size() < 2 && isRead(property) && changesPicture(switched))
                byUniform.push_back(property.name);
        }
        std::ranges::move(byKeyword, std::back_inserter(byUniform));
        return byUniform;
    }

    /// The first slider that the picture depends on, and a step towards the end that shows.
    std::pair<std::string, float> findSlider() {
        for (const lab::Property& property : m_shader->properties) {
            if (property.type != lab::PropertyType::Range || property.attribute("IntRange") || !isRead(property))
                continue;
            const float start = valueOf(property);
            for (const float end : {property.minimum, property.maximum}) {
                if (end != start && changesPicture(sceneWith(property, (start + end) / 2)))
                    return {property.name, (end - start) / 20};
            }
        }
        return {};
    }

private:
    pipeline::Rendering render(const scene::Scene& scene, int width = 63, int height = 63) {
        return orThrow(m_renderer->render(scene, {.width = width, .height = height, .folding = {.isOn = false}}));
    }

    const assets::Material& materialOf(const scene::Scene& scene) const {
        return *scene::materialAt(scene, m_loaded.subject);
    }
    const assets::Material& material() const { return materialOf(m_loaded.scene); }
    float valueOf(const lab::Property& property) const {
        return std::get<float>(assets::valueOf(material(), property));
    }

    scene::Scene sceneWith(const lab::Property& property, float value) const {
        scene::Scene scene = m_loaded.scene;
        assets::tune(scene.materials.edit(scene::materialIn(scene, m_loaded.subject)), *m_shader, property, value);
        return scene;
    }

    bool isRead(const lab::Property& property) const {
        return std::ranges::any_of(pipeline::drawsOf(*m_first.frame), [&](const pipeline::BoundDraw& bound) {
            return std::ranges::count(bound.draw->program->uniforms, property.name, &glsl::Uniform::name) > 0;
        });
    }

    bool changesPicture(const scene::Scene& scene) { return render(scene).image.bytes != m_first.image.bytes; }

    bool changesProgram(const passes::Keywords& before, const passes::Keywords& after) const {
        return std::ranges::any_of(pipeline::drawsOf(*m_first.frame), [&](const pipeline::BoundDraw& bound) {
            const passes::Variant& drawn = *bound.label->variant;
            passes::VariantKey key = drawn.key;
            std::erase_if(key.keywords, [&](const std::string& keyword) { return before.contains(keyword); });
            key.keywords.insert(after.begin(), after.end());
            const auto program = bound.label->pass->variant(key)->program;
            return bound.label->showsObject() && program && program->hash != drawn.program->hash;
        });
    }

    assets::AssetStore m_store;
    std::unique_ptr<pipeline::Renderer> m_renderer = orThrow(pipeline::Renderer::open(m_store));
    scene::LoadedInput m_loaded;
    passes::ShaderPtr m_shader;
    pipeline::Rendering m_first;
};

struct BigTimings {
    Timings open;
    Timings edit;
    Timings toggle;
    Timings slider;

    void add(const BigTimes& ours, double baseline) {
        open.add(ours.open, baseline);
        if (!ours.edits.empty())
            edit.add(median(ours.edits), baseline);
        if (!ours.toggles.empty())
            toggle.add(median(ours.toggles), baseline);
        for (std::size_t step = 0; step < ours.steps.size(); ++step)
            slider.add(ours.steps[step], ours.redraws[step]);
    }

    void add(const BigTimings& shader) {
        open.add(shader.open);
        edit.add(shader.edit);
        toggle.add(shader.toggle);
        slider.add(shader.slider);
    }

    Figures figures(const std::string& suffix) const {
        return {open.ratio("bigOpen" + suffix, "no input draws without errors"),
                edit.ratio("bigEdit" + suffix, "no fragment stage that is drawn has a number of the author's"),
                toggle.ratio("bigToggle" + suffix, "no switch that is off changes a program or the picture"),
                slider.ratio("bigSlider" + suffix, "no slider changes the picture")};
    }
};

BigTimings timeShader(Subject& subject, const BigJob& job) {
    BigTimings timings;
    for (int round = 0; round < 3; ++round) {
        const BigTimes ours = runBigRound(job);
        const gl::Frame frame = subject.frameOfSize(ours.width, ours.height);
        BareDriver driver;
        driver.primeWithoutObjects(frame);
        timings.add(ours, driver.secondsToDraw(frame));
    }
    return timings;
}

} // namespace

Figures measureBigShaders(const Inputs& inputs) {
    const test::ScratchFolder folder;
    BigTimings all;
    Figures rows;
    for (const std::string& input :
         inputs.empty() ? Inputs{folder.write("generated.shader", test::productionShader())} : inputs) {
        std::optional<Subject> subject;
        try {
            subject.emplace(input);
        } catch (const std::runtime_error& error) {
            fmt::print(stderr, "{} is left out: {}\n", input, error.what());
            continue;
        }
        BigJob job{input, subject->findToggles()};
        std::tie(job.slider, job.sliderStep) = subject->findSlider();
        const BigTimings timings = timeShader(*subject, job);
        all.add(timings);
        Figures own = timings.figures('.' + fileNameOf(input));
        own[2].detail += fmt::format("; {}", fmt::join(job.toggles, ", "));
        own[3].detail += "; " + job.slider;
        for (const Figure& row : own)
            fmt::print(stderr, "{}: {:.3g} ({})\n", row.key, row.value, row.detail);
        std::ranges::copy_if(own, std::back_inserter(rows), [](const Figure& row) { return !std::isnan(row.value); });
    }
    Figures figures = all.figures("");
    std::ranges::move(rows, std::back_inserter(figures));
    return figures;
}

} // namespace sheen::bench
