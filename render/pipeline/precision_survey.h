#pragma once

#include "render/pipeline/renderer.h"

#include <queue>

namespace sheen::pipeline {

/// How far a picture is from another.
struct PictureChange {
    float share = 0; ///< Of the pixels, those that differ enough to see.
    int largest = 0; ///< In 255ths.
    double mean = 0; ///< Over all pixels, of those that differ enough.
};

/// A line of code that a phone's precision harms.
struct LossyLine {
    Location place; ///< For code that Sheen generated, the program that it was generated for.
    bool isGenerated = false;
    bool overflows = false; ///< Or, for a `fixed`, is clamped.
    PictureChange change;   ///< When this line rounds, and no other.
    passes::PassPtr pass;   ///< With `key`, a variant that has the line.
    passes::VariantKey key;
};

/// The line as a warning.
Diagnostic describe(const LossyLine& line);

/// Finds the lines of the user's shaders where a value overflows or loses most, by drawing the scene with some lines
/// rounding and the rest in floats. A group of lines that changes the picture is halved, the worst first.
class PrecisionSurvey {
public:
    /// Of `view`, only the proportions, the mouse and the sky count: the pictures are small.
    PrecisionSurvey(scene::Scene scene, const RenderOptions& view);

    /// Draws one picture, so that other frames can come between two steps. A step that failed can be tried again.
    Result<void> step(Renderer& renderer);
    bool isDone() const;
    /// Once it is done: whether it stopped at a limit, so that there may be more lines.
    bool isCutShort() const { return !m_trials.empty(); }

    /// Those that overflow, and then the others, each by falling change.
    std::vector<LossyLine> lines() const;

private:
    struct Variants;

    /// Some lines, by their numbers among the switches.
    struct Trial {
        int first = 0;
        int end = 0;
        bool seeksOverflow = false;
        double priority = 0;

        bool operator<(const Trial& other) const { return priority < other.priority; }
    };

    void addStandIns(passes::ShaderLibrary& library);
    Result<assets::Image> draw(Renderer& renderer, const Trial& trial);
    void judge(const Trial& trial, const PictureChange& change);

    scene::Scene m_scene;
    RenderOptions m_options;
    std::shared_ptr<Variants> m_variants;
    std::optional<assets::Image> m_unrounded;
    std::priority_queue<Trial> m_trials;
    int m_trialsDrawn = 0;
    std::set<int> m_overflowing;
    std::map<int, PictureChange> m_changes;
};

/// All the steps of a survey.
Result<std::vector<LossyLine>> findLossyLines(Renderer& renderer, const scene::Scene& scene, const RenderOptions& view);

} // namespace sheen::pipeline
