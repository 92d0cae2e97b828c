#include "render/pipeline/paths/draw_scene.h"

#include "render/pipeline/frame/color.h"
#include "render/pipeline/paths/deferred.h"
#include "render/pipeline/paths/forward.h"
#include "render/pipeline/paths/prepass.h"
#include "render/pipeline/paths/sky.h"

namespace sheen::pipeline {
namespace {

void clearOn(Canvas& canvas, const CameraPass& pass) {
    const scene::Scene& scene = pass.world.scene;
    const glm::vec3 color =
        pass.view.options.transparent ? glm::vec3(0) : shaderColor(scene.background, scene.colorSpace);
    canvas.bind({{{pass.color}}, gl::TargetView{pass.depth}});
    canvas.clear({glm::vec4(color, 1), true});
}

} // namespace

void clearCamera(CameraPass& pass) {
    clearOn(pass.canvas, pass);
}

void drawScene(CameraPass& pass) {
    if (pass.view.gBuffer.empty()) {
        clearCamera(pass);
    } else {
        Canvas first = pass.view.canvas("Clear");
        clearOn(first, pass);
        first.finish();
        if (pass.world.options.path == scene::RenderPath::Deferred)
            drawDeferred(pass);
        else
            drawPrepass(pass);
    }

    ForwardRenderer forward(pass);
    pass.canvas.stage = "Opaque";
    for (const Item* item : pass.view.opaque)
        forward.draw(*item);
    if (pass.view.options.drawsSky)
        drawSky(pass);
    pass.canvas.stage = "Transparent";
    for (const Item* item : pass.view.transparent)
        forward.draw(*item);
}

} // namespace sheen::pipeline
