#pragma once

#include "render/pipeline/renderer.h"

#include <QImage>

#include <optional>

namespace sheen::editor {

/// A shader that draws the value of one expression in place of its colour.
struct ValueProbe {
    std::string path; ///< Of the shader that it stands in for.
    passes::ShaderPtr shader;
    int pass = 0;
    int components = 4;
    QString expression;
    QString type;
    bool fitsRange = false; ///< Black and white are the lowest and highest values, not 0 and 1.

    bool operator==(const ValueProbe&) const = default;
};

/// The numbers that a probe drew, as the shader computed them.
class ProbePicture {
public:
    /// Draws `scene` with all that would alter or hide the values taken out. The rendering's own image is dropped.
    static Result<std::pair<ProbePicture, pipeline::Rendering>> draw(pipeline::Renderer& renderer,
                                                                     const scene::Scene& scene,
                                                                     pipeline::RenderOptions options,
                                                                     const ValueProbe& probe);

    /// At a fraction of the width and height, from the top left. Empty where the shader drew nothing.
    std::optional<glm::vec4> valueAt(QPointF point) const;
    int components() const { return m_components; }

    /// Of the finite values. The lowest is above the highest if there are none.
    float lowest() const { return m_lowest; }
    float highest() const { return m_highest; }
    int coveredPixels() const { return m_covered; }
    int nanPixels() const { return m_nans; }
    int infinitePixels() const { return m_infinities; }

    /// One component is grey and more are red, green and blue. NaN has magenta stripes, and infinity cyan ones.
    QImage paint(bool fitRange) const;

private:
    ProbePicture(assets::Image values, int components);

    std::optional<glm::vec4> valueAt(int x, int y) const;

    assets::Image m_values;
    int m_components;
    float m_lowest = INFINITY;
    float m_highest = -INFINITY;
    int m_covered = 0;
    int m_nans = 0;
    int m_infinities = 0;
};

} // namespace sheen::editor
