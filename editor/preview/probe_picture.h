#pragma once

#include "render/pipeline/renderer.h"

#include <QImage>

#include <optional>

namespace sheen::editor {

/// One expression whose value is painted in place of the colour.
struct ValueProbe {
    passes::ShaderPtr shader; ///< As it was when the expression was found, whatever has been typed since.
    pipeline::ProbedPass probed;
    int passIndex = 0;
    int components = 4;
    QString expression;
    QString type;
    QString node;           ///< In generated code, says which one wrote the expression.
    bool fitsRange = false; ///< Black and white are the lowest and highest values, not 0 and 1.

    bool operator==(const ValueProbe&) const = default;
};

/// The scene itself if it draws the probed pass. Else it takes the first render path that does, or one more blit.
scene::Scene sceneThatRuns(const ValueProbe& probe, scene::Scene scene);

/// The numbers that a probe drew, as the shader computed them.
class ProbePicture {
public:
    ProbePicture(pipeline::ProbedValues probed, int components);

    /// At a fraction of the width and height, from the top left. Empty where the value was not computed.
    std::optional<glm::vec4> valueAt(QPointF point) const;
    int components() const { return m_components; }

    /// Of the finite values. The lowest is above the highest if there are none.
    float lowest() const { return m_lowest; }
    float highest() const { return m_highest; }
    int coveredPixels() const { return m_covered; }
    int nanPixels() const { return m_nans; }
    int infinitePixels() const { return m_infinities; }

    /// One component is grey and more are red, green and blue. NaN has magenta stripes, and infinity cyan ones.
    /// `frame` is the ordinary picture, of which a dim grey trace is left around the values.
    void paintOver(QImage& frame, bool fitRange) const;

private:
    std::optional<glm::vec4> valueAt(int x, int y) const;

    pipeline::ProbedValues m_probed;
    int m_components;
    float m_lowest = INFINITY;
    float m_highest = -INFINITY;
    int m_covered = 0;
    int m_nans = 0;
    int m_infinities = 0;
};

} // namespace sheen::editor
