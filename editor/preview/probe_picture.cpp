#include "editor/preview/probe_picture.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sheen::editor {
namespace {

/// Any colour and alpha may be a value, so the background is told by a size that no honest value has.
constexpr float probeBackground = -1e35f;

bool isProbeBackground(glm::vec4 value) {
    return value.r < probeBackground * 1e-3f && value.r == value.g && value.r == value.b && std::isfinite(value.r);
}

/// Makes the first blit that draws the pass the effect's last.
void endAtPass(std::vector<assets::Blit>& blits, int pass) {
    auto last =
        std::ranges::find_if(blits, [&](const assets::Blit& blit) { return blit.pass == pass || blit.pass < 0; });
    if (last == blits.end())
        last = blits.emplace(last);
    *last = {.pass = pass, .source = last->source, .textures = last->textures};
    blits.erase(last + 1, blits.end());
}

scene::Scene isolated(scene::Scene scene, const ValueProbe& probe) {
    const auto isProbed = [&](const assets::Material& material) { return material.shader == probe.path; };
    scene.msaa = 1;
    const auto effect = std::ranges::find_if(scene.effects, isProbed, &scene::Effect::material);
    if (effect != scene.effects.end()) {
        endAtPass(effect->material.blits, probe.pass);
        scene.effects.erase(effect + 1, scene.effects.end());
        return scene;
    }
    scene.effects.clear();
    scene.fog.reset();
    scene.background = glm::vec3(probeBackground);
    if (scene.path != scene::RenderPath::VertexLit)
        scene.path = scene::RenderPath::Forward;
    for (scene::Object& object : scene.objects) {
        if (std::ranges::none_of(object.materials, isProbed)) {
            object.enabled = object.enabled && object.castShadows != scene::CastShadows::Off;
            object.castShadows = scene::CastShadows::ShadowsOnly;
        }
    }
    return scene;
}

} // namespace

Result<std::pair<ProbePicture, pipeline::Rendering>> ProbePicture::draw(pipeline::Renderer& renderer,
                                                                        const scene::Scene& scene,
                                                                        pipeline::RenderOptions options,
                                                                        const ValueProbe& probe) {
    options.standIns[probe.path] = probe.shader;
    options.floatOutput = true;
    return renderer.render(isolated(scene, probe), options).map([&](pipeline::Rendering rendering) {
        rendering.image = {};
        // The rendering's image has been made opaque, and the fourth component is a value like the others.
        return std::pair(ProbePicture(renderer.device().read({rendering.frame->output}), probe.components),
                         std::move(rendering));
    });
}

ProbePicture::ProbePicture(assets::Image values, int components)
    : m_values(std::move(values)), m_components(components) {
    for (int y = 0; y < m_values.height; ++y) {
        for (int x = 0; x < m_values.width; ++x) {
            const std::optional<glm::vec4> value = valueAt(x, y);
            if (!value)
                continue;
            ++m_covered;
            m_nans += glm::any(glm::isnan(*value));
            m_infinities += glm::any(glm::isinf(*value));
            for (int i = 0; i < components; ++i) {
                if (std::isfinite((*value)[i])) {
                    m_lowest = std::min(m_lowest, (*value)[i]);
                    m_highest = std::max(m_highest, (*value)[i]);
                }
            }
        }
    }
}

std::optional<glm::vec4> ProbePicture::valueAt(int x, int y) const {
    glm::vec4 value = m_values.pixel(x, m_values.height - 1 - y);
    if (isProbeBackground(value))
        return std::nullopt;
    for (int i = m_components; i < 4; ++i)
        value[i] = 0;
    return value;
}

std::optional<glm::vec4> ProbePicture::valueAt(QPointF point) const {
    if (point.x() < 0 || point.x() >= 1 || point.y() < 0 || point.y() >= 1)
        return std::nullopt;
    return valueAt(static_cast<int>(point.x() * m_values.width), static_cast<int>(point.y() * m_values.height));
}

QImage ProbePicture::paint(bool fitRange) const {
    const bool fits = fitRange && m_highest > m_lowest;
    const float black = fits ? m_lowest : 0;
    const float scale = 255 / (fits ? m_highest - m_lowest : 1);
    const auto level = [&](float value) { return qRound(std::clamp((value - black) * scale, 0.0f, 255.0f)); };
    QImage image(m_values.width, m_values.height, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const std::optional<glm::vec4> value = valueAt(x, y);
            const bool inStripe = (x + y) / 6 % 2 == 0;
            if (!value)
                row[x] = (x / 12 + y / 12) % 2 == 0 ? qRgb(32, 34, 43) : qRgb(39, 42, 53);
            else if (glm::any(glm::isnan(*value)))
                row[x] = inStripe ? qRgb(255, 0, 255) : qRgb(90, 0, 90);
            else if (glm::any(glm::isinf(*value)))
                row[x] = inStripe ? qRgb(0, 255, 255) : qRgb(0, 90, 90);
            else if (m_components == 1)
                row[x] = qRgb(level(value->r), level(value->r), level(value->r));
            else
                row[x] = qRgb(level(value->r), level(value->g), m_components > 2 ? level(value->b) : 0);
        }
    }
    return image;
}

} // namespace sheen::editor
