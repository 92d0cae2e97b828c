#include "editor/rows/histogram.h"

#include "editor/preview/preview.h"
#include "editor/theme/theme.h"
#include "editor/widgets/painting.h"

#include <QPainter>

#include <algorithm>

namespace sheen::editor {
namespace {

/// A texture that carries the attribute itself, else the main one, else the first.
const lab::Property* histogramTexture(const passes::Shader& shader) {
    const auto rank = [](const lab::Property& property) {
        if (property.type != lab::PropertyType::Texture2D)
            return 0;
        return property.attribute("Histogram")     ? 4
               : property.attribute("MainTexture") ? 3
                                                   : 1 + (property.name == "_MainTex");
    };
    const auto best = std::ranges::max_element(shader.properties, {}, rank);
    return best != shader.properties.end() && rank(*best) > 0 ? &*best : nullptr;
}

/// The height that fills the plot. A few tall spikes, as of a plain background, are cut off rather than flatten the
/// rest.
double plottedPeak(const LevelCounts& counts) {
    std::vector<int> heights;
    for (const auto& channel : counts)
        heights.insert(heights.end(), channel.begin(), channel.end());
    std::ranges::sort(heights, std::greater());
    constexpr std::size_t spikes = 18;
    return std::max(1.0, heights[spikes] > 0 ? heights[spikes] * 1.25 : heights.front());
}

} // namespace

LevelCounts countLevels(const assets::Image& image) {
    LevelCounts counts{};
    const int stride = std::max(1, std::max(image.width, image.height) / 256);
    for (int y = 0; y < image.height; y += stride) {
        for (int x = 0; x < image.width; x += stride) {
            const glm::vec4 color = image.pixel(x, y);
            for (int channel = 0; channel < 3; ++channel)
                ++counts[channel][color[channel] > 0 ? qRound(std::min(color[channel], 1.0f) * 255) : 0];
        }
    }
    return counts;
}

Histogram::Histogram(MaterialAccess access, Preview& preview) : m_access(access), m_preview(preview) {
    setFixedHeight(72);
    setAccessibleName(tr("Histogram"));
    setToolTip(tr("The levels of the incoming picture, from black to white"));
    connect(&access.workspace().session(), &Session::filesChanged, this, [this] {
        m_counted = {};
        update();
    });
}

void Histogram::count() {
    const passes::ShaderPtr shader = m_access.shader();
    if (m_counting || !shader)
        return;
    if (m_access.slot().effect())
        countEffectInput();
    else if (const lab::Property* texture = histogramTexture(*shader))
        countTexture(*texture);
}

void Histogram::countTexture(const lab::Property& property) {
    const assets::TextureSource source =
        std::get<assets::TextureSlot>(assets::valueOf(m_access.material(), property)).source;
    if (const auto* counted = std::get_if<assets::TextureSource>(&m_counted); counted && *counted == source)
        return;
    m_counted = source;
    m_counting = true;
    m_access.workspace().session().illustrator().run(
        {}, this,
        [&store = m_access.workspace().store(), source, defaultName = property.defaultTexture] {
            constexpr auto flat = glsl::TextureShape::Flat;
            const Result<assets::TexturePtr> texture =
                source.empty() ? assets::defaultTexture(defaultName, flat) : store.texture(source, flat);
            return texture.map([](const assets::TexturePtr& loaded) { return countLevels(loaded->layers.front()); });
        },
        [this](const Result<LevelCounts>& counts) { showCounts(counts); });
}

void Histogram::countEffectInput() {
    scene::Scene input = m_access.workspace().scene();
    while (input.effects.find(m_access.slot().effect()))
        input.effects.remove(input.effects.ids().back());
    scene::removeUnusedMaterials(input);
    if (const auto* counted = std::get_if<scene::Scene>(&m_counted); counted && *counted == input)
        return;
    m_counted = input;
    m_counting = true;
    m_preview.enqueue(
        this,
        [input](pipeline::Renderer& renderer) {
            return renderer.render(input, {.width = 192, .height = 144, .bake = {pipeline::BakeRequest::Wait::Reuse}})
                .map([](const pipeline::Rendering& rendering) { return countLevels(rendering.image); });
        },
        [this](const Result<LevelCounts>& counts) { showCounts(counts); });
}

void Histogram::showCounts(const Result<LevelCounts>& counts) {
    m_counts = counts.value_or(LevelCounts{});
    m_counting = false;
    update();
}

void Histogram::paintEvent(QPaintEvent*) {
    count();
    QPainter painter(this);
    const QRectF frame = QRectF(rect()).adjusted(6, 0, 0, -7);
    fillOverChecks(painter, frame, QColor(20, 21, 24));
    const QRectF plot = frame.adjusted(2, 4, -2, -1);
    const double peak = plottedPeak(m_counts);
    const QColor colors[] = {{170, 40, 40}, {30, 140, 40}, {10, 30, 130}};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (int channel = 0; channel < 3; ++channel) {
        QPolygonF outline{plot.bottomLeft()};
        for (int level = 0; level < 256; ++level)
            outline << QPointF(plot.left() + plot.width() * level / 255,
                               plot.bottom() - plot.height() * std::min(1.0, m_counts[channel][level] / peak));
        painter.setBrush(colors[channel]);
        painter.drawPolygon(outline << plot.bottomRight());
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);

    const passes::ShaderPtr shader = m_access.shader();
    if (!shader)
        return;
    painter.setPen(theme::colors().accent);
    painter.setBrush(theme::colors().accent);
    for (const lab::Property& property : shader->properties) {
        if (property.type != lab::PropertyType::Range || !property.attribute("Histogram") ||
            property.minimum == property.maximum)
            continue;
        const float value = std::get<float>(assets::valueOf(m_access.material(), property));
        const double fraction = (value - property.minimum) / (property.maximum - property.minimum);
        const double x = plot.left() + plot.width() * std::clamp(fraction, 0.0, 1.0);
        painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()));
        painter.drawPolygon(QPolygonF{{x, frame.bottom()}, {x - 4, frame.bottom() + 6}, {x + 4, frame.bottom() + 6}});
    }
}

} // namespace sheen::editor
