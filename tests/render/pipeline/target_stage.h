#pragma once

#include "render/assets/graph/target.h"
#include "tests/render/pipeline/universal_stage.h"

#include <QJsonObject>

namespace sheen::test {

/// A graph's target, with code in the place of its nodes.
struct TargetCase {
    std::string kind = "Unlit"; ///< The sub-target's class, between the pipeline's name and "SubTarget".
    std::string surface;        ///< The body of that function.
    QJsonObject settings;       ///< They stand for the target's, the sub-target's and their data's alike.
    std::string vertex;
    std::string head; ///< Comes before the target's prologue.
    std::vector<std::string> inputs;
};

/// A linear scene under either pipeline, whose pictures are unclamped light.
class TargetStage : public UniversalStage {
public:
    explicit TargetStage(bool builtIn = false);

    assets::graph::TargetText textOf(const TargetCase& target) const;
    /// A shader that is laid out as a graph's.
    assets::Material target(const TargetCase& target);
    /// Sets a number as the inspector does.
    void tune(assets::Material& material, const std::string& property, float value);

    /// The largest difference of any channel between the last picture and another.
    float distanceFrom(const assets::Image& other) const;

    const bool isBuiltIn;
};

/// Adds the column isBuiltIn, and a row for each pipeline.
void addBothPipelines();

} // namespace sheen::test
