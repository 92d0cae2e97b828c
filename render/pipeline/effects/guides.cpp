#include "render/pipeline/effects/guides.h"

#include <tuple>

namespace sheen::pipeline {
namespace {

lab::StencilState stencilOf(lab::Compare compare, lab::StencilOp pass) {
    return {.reference = 1, .front = {compare, pass}, .back = {compare, pass}};
}

/// A draw for each submesh, with the object's own program, so that the edges follow what that does to the vertices.
std::vector<gl::Command> edgeDraws(const Plan& plan, int object) {
    std::map<std::tuple<int, const assets::Mesh*, int>, const gl::Draw*> chosen;
    for (const Section& section : plan.sections) {
        for (const gl::Command& command : section.commands) {
            const auto* draw = std::get_if<gl::Draw>(&command);
            if (!draw || !labelOf(*draw).showsObject() || (object >= 0 && labelOf(*draw).object != object))
                continue;
            // A pass that draws only back faces is most likely an outline.
            const gl::Draw*& known = chosen[{labelOf(*draw).object, draw->mesh.get(), draw->submesh}];
            if (!known || known->state.cull == lab::Cull::Front)
                known = draw;
        }
    }
    std::vector<gl::Command> draws;
    for (const auto& entry : chosen) {
        gl::Draw draw = *entry.second;
        draw.isWireframe = true;
        draw.state = {.cull = draw.state.cull, .depthWrite = false, .offsetFactor = -1, .offsetUnits = -8};
        draw.state.blend[0].colorMask = 0;
        draw.state.stencil = stencilOf(lab::Compare::Always, lab::StencilOp::Replace);
        draws.emplace_back(std::move(draw));
    }
    return draws;
}

void drawWireframe(CameraPass& pass, Recorder& recorder, int object) {
    if (gl::Draw* erase = recorder.drawScreen(internal::edges)) {
        erase->state.blend[0].colorMask = 0;
        erase->state.stencil = stencilOf(lab::Compare::Always, lab::StencilOp::Zero);
    }
    for (gl::Command& draw : edgeDraws(pass.world.plan, object))
        recorder.repeat(std::move(draw));
    if (gl::Draw* fill = recorder.drawScreen(internal::edges))
        fill->state.stencil = stencilOf(lab::Compare::Equal, lab::StencilOp::Keep);
}

} // namespace

void drawGuides(CameraPass& pass, const Guides& guides) {
    if (!guides.grid && !guides.wireframe && !guides.normals)
        return;
    pass.recorder.finish();
    Recorder recorder = pass.view.recorder(Stage::Output);
    recorder.bind({{{pass.color}}, gl::TargetView{pass.depth}});
    if (gl::Draw* grid = guides.grid ? recorder.drawScreen(internal::grid) : nullptr)
        grid->state.depthTest = lab::Compare::LEqual;
    if (guides.wireframe)
        drawWireframe(pass, recorder, guides.object);
    for (const Item& item : pass.world.items) {
        if (guides.normals && (guides.object < 0 || item.object == guides.object))
            recorder.drawReplaced(item, internal::normals);
    }
    recorder.finish({.hidden = true});
    pass.bindTargets();
}

} // namespace sheen::pipeline
