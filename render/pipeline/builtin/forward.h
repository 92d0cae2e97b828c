#pragma once

#include "render/pipeline/builtin/builtin_camera.h"

namespace sheen::pipeline {

/// Draws objects one at a time, with ForwardBase and ForwardAdd, Vertex, unlit and grab passes.
class ForwardRenderer {
public:
    explicit ForwardRenderer(BuiltinCamera& pass) : m_pass(pass), m_world(pass.world) {}

    void draw(std::span<const Item* const> items);

private:
    void draw(const Item& item);
    LightGroups groupsOf(const Item& item, const ObjectReport& report) const;
    bool takesSameLamps(const Item& next) const;
    bool drawBase(const Item& item, const passes::PassPtr& pass, const LightGroups& groups);
    bool drawAdd(const Item& item, const passes::PassPtr& pass, const LightShare& share);
    bool drawVertexLit(const Item& item, const passes::PassPtr& pass);
    void grab(const std::string& name);
    KeywordMask shadowKeywords(const Item& item, const Light* light) const;
    gl::UniformsPtr indirectLight(const Item& item, const PreparedPass& prepared, const LightGroups& groups);
    bool submit(const Item& item, const PreparedPass& prepared, const Light* light, const gl::UniformsPtr& lighting);

    BuiltinCamera& m_pass;
    World& m_world;
    const Light* m_main = nullptr; ///< Of the item being drawn.
    LightGroups m_groups;          ///< Likewise.
    std::map<std::string, gl::TargetId> m_grabs;
};

} // namespace sheen::pipeline
