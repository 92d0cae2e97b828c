#include "render/pipeline/precision_survey.h"

#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/rounding_switches.h"
#include "render/scene/material_slots.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

constexpr int longestSurveySide = 384;
constexpr int mostSurveyTrials = 200;
constexpr std::size_t mostOverflowingLines = 12;

/// Any rounding may move a channel by a step or two, and the edge of a shape by a pixel here and there.
constexpr int leastSeenChange = 3;
constexpr float leastSeenShare = 0.001f;

/// Above any mean change.
constexpr double overflowPriority = 1000;

PictureChange changeBetween(const assets::Image& a, const assets::Image& b) {
    PictureChange change;
    int changed = 0;
    for (std::size_t pixel = 0; pixel < a.bytes.size(); pixel += 4) {
        int difference = 0;
        for (std::size_t at = pixel; at < pixel + 3; ++at)
            difference = std::max(difference, std::abs(static_cast<int>(a.bytes[at]) - static_cast<int>(b.bytes[at])));
        change.largest = std::max(change.largest, difference);
        if (difference >= leastSeenChange) {
            ++changed;
            change.mean += difference;
        }
    }
    change.share = static_cast<float>(changed) / static_cast<float>(a.width * a.height);
    change.mean /= a.width * a.height;
    return change;
}

} // namespace

/// What the stand-ins have compiled, in order.
struct PrecisionSurvey::Variants {
    struct Entry {
        std::size_t firstLine = 0; ///< Lines from this number on were first met in it.
        passes::PassPtr pass;
        passes::VariantKey key;
        SourceFilePtr generated;
    };

    std::shared_ptr<glsl::RoundingSwitches> switches = std::make_shared<glsl::RoundingSwitches>();
    std::vector<Entry> entries;
};

Diagnostic describe(const LossyLine& line) {
    const float percent = std::max(100 * line.change.share, 0.1f);
    std::string message;
    if (!line.overflows)
        message = phrase("rounding changes {:.1f}% of the pixels, by up to {}/255", percent, line.change.largest);
    else if (line.change.share > 0)
        message = phrase("overflow changes {:.1f}% of the pixels, by up to {}/255", percent, line.change.largest);
    else
        message = phrase("a value overflows, although this picture does not show it");
    if (line.isGenerated)
        message = phrase("in the generated code: {}", message);
    return Diagnostic::warning(line.overflows ? code::precisionOverflow : code::precisionLoss, line.place,
                               std::move(message));
}

PrecisionSurvey::PrecisionSurvey(scene::Scene scene, const RenderOptions& view)
    : m_scene(std::move(scene)), m_variants(std::make_shared<Variants>()) {
    const int side = std::max({view.width, view.height, longestSurveySide});
    m_options = {.width = std::max(view.width * longestSurveySide / side, 1),
                 .height = std::max(view.height * longestSurveySide / side, 1),
                 .drawsSky = view.drawsSky,
                 .history = History::Restart,
                 .feedback = {"precision survey"},
                 .mouse = view.mouse,
                 .bake = {BakeRequest::Wait::Reuse}};
    m_scene.msaa = 1;
}

void PrecisionSurvey::addStandIns(passes::ShaderLibrary& library) {
    for (const std::string& path : scene::shaderPathsOf(m_scene)) {
        if (passes::originOf(path) != passes::Origin::User || m_options.standIns.contains(path))
            continue;
        const auto shader = std::make_shared<passes::Shader>(*library.load(path));
        for (passes::SubShader& subShader : shader->subShaders) {
            for (passes::PassPtr& pass : subShader.passes) {
                if (pass->grabTexture())
                    continue;
                passes::PassDefinition definition = pass->definition();
                definition.cache = nullptr;
                definition.source = [variants = m_variants, original = pass](const passes::VariantKey& key) {
                    passes::VariantSource source = original->source(key);
                    source.switches = variants->switches;
                    variants->entries.push_back({source.switches->lines().size(), original, key, source.generated});
                    return source;
                };
                pass = std::make_shared<const passes::Pass>(std::move(definition));
            }
        }
        m_options.standIns[path] = shader;
    }
}

Result<assets::Image> PrecisionSurvey::draw(Renderer& renderer, const Trial& trial) {
    m_scene.globals[glsl::RoundingSwitches::uniformName] = glm::vec4(trial.first, trial.end, trial.seeksOverflow, 0);
    return renderer.render(m_scene, m_options).map([](Rendering rendering) { return std::move(rendering.image); });
}

Result<void> PrecisionSurvey::step(Renderer& renderer) {
    if (!m_unrounded) {
        addStandIns(renderer.store().shaders());
        return draw(renderer, {}).map([&](assets::Image image) {
            m_unrounded = std::move(image);
            if (const auto count = static_cast<int>(m_variants->switches->lines().size()); count > 0) {
                m_trials.push({0, count, true, overflowPriority});
                m_trials.push({0, count, false, 0});
            }
        });
    }
    const Trial trial = m_trials.top();
    return draw(renderer, trial).map([&](const assets::Image& image) {
        m_trials.pop();
        ++m_trialsDrawn;
        judge(trial, changeBetween(*m_unrounded, image));
    });
}

void PrecisionSurvey::judge(const Trial& trial, const PictureChange& change) {
    const bool isOneLine = trial.end - trial.first == 1;
    const bool isSeen = trial.seeksOverflow ? change.share > 0 && m_overflowing.size() < mostOverflowingLines
                                            : change.share >= leastSeenShare;
    if (isOneLine && !trial.seeksOverflow && (isSeen || m_overflowing.contains(trial.first))) {
        m_changes[trial.first] = change;
    } else if (isOneLine && isSeen) {
        m_overflowing.insert(trial.first);
        m_trials.push({trial.first, trial.end, false, 2 * overflowPriority});
    } else if (isSeen) {
        const int middle = (trial.first + trial.end) / 2;
        const double priority = change.mean + (trial.seeksOverflow ? overflowPriority : 0);
        m_trials.push({trial.first, middle, trial.seeksOverflow, priority});
        m_trials.push({middle, trial.end, trial.seeksOverflow, priority});
    }
}

bool PrecisionSurvey::isDone() const {
    return m_unrounded && (m_trials.empty() || m_trialsDrawn >= mostSurveyTrials);
}

std::vector<LossyLine> PrecisionSurvey::lines() const {
    std::vector<LossyLine> all;
    for (const auto& [number, change] : m_changes) {
        const auto index = static_cast<std::size_t>(number);
        const Variants::Entry& variant =
            *std::prev(std::ranges::upper_bound(m_variants->entries, index, {}, &Variants::Entry::firstLine));
        const Location& place = m_variants->switches->lines()[index];
        const bool isGenerated = variant.generated && variant.generated->path() == place.file;
        all.push_back({isGenerated ? variant.pass->definition().programLocation : place, isGenerated,
                       m_overflowing.contains(number), change, variant.pass, variant.key});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const LossyLine& line) { return std::pair(line.overflows, line.change.mean); });
    std::vector<LossyLine> distinct;
    for (LossyLine& line : all) {
        if (std::ranges::count(distinct, line.place, &LossyLine::place) == 0)
            distinct.push_back(std::move(line));
    }
    return distinct;
}

Result<std::vector<LossyLine>> findLossyLines(Renderer& renderer, const scene::Scene& scene,
                                              const RenderOptions& view) {
    PrecisionSurvey survey(scene, view);
    while (!survey.isDone()) {
        if (const Result<void> stepped = survey.step(renderer); !stepped)
            return tl::unexpected(stepped.error());
    }
    return survey.lines();
}

} // namespace sheen::pipeline
