#pragma once

#include "editor/commands/material_access.h"

#include <QWidget>

#include <array>

namespace sheen::editor {

class Preview;

/// How many pixels have each 8-bit level, in red, green and blue.
using LevelCounts = std::array<std::array<int, 256>, 3>;

/// A large image is sampled on a grid.
LevelCounts countLevels(const assets::Image& image);

/// The levels of a material's main texture, or of the picture that enters an effect. Each Range property with the
/// [Histogram] attribute is marked on it.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram(MaterialAccess access, Preview& preview);

    const LevelCounts& counts() const { return m_counts; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Counts again, in the background, if the picture is no longer the same.
    void count();
    void countTexture(const lab::Property& property);
    void countEffectInput();
    void showCounts(const Result<LevelCounts>& counts);

    MaterialAccess m_access;
    Preview& m_preview;
    std::variant<std::monostate, assets::TextureSource, scene::Scene> m_counted;
    LevelCounts m_counts{};
    bool m_counting = false;
};

} // namespace sheen::editor
