#pragma once

#include "tests/render/assets/graph/nodes/node_case.h"
#include "tests/render/pipeline/universal_stage.h"

#include <span>

namespace sheen::test::nodes {

/// Draws cases in the room, many to a graph: the pixels take turns among them.
class NodeRoom {
public:
    NodeRoom();

    /// A line for each case that gives something other than it should.
    QStringList mismatches(std::span<const Case> cases, RenderPipeline pipeline);

    scene::Scene& scene() { return m_stage.scene; }

private:
    assets::TextureSource picture(const std::string& name, glm::ivec2 size, const std::function<vec4(int, int)>& paint);

    UniversalStage m_stage;
    assets::Values m_values;
    int m_graphs = 0;
};

} // namespace sheen::test::nodes
