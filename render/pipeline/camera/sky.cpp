#include "render/pipeline/camera/sky.h"
#include "render/compiler/passes/universal_dialect.h"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>

namespace sheen::pipeline {
namespace {

bool showsSky(const passes::Pass& pass) {
    namespace builtin = passes::builtin;
    constexpr passes::PassTag others[] = {
        builtin::forwardAdd, builtin::shadowCaster,        builtin::meta,
        builtin::deferred,   passes::universal::depthOnly, passes::universal::depthNormals};
    return std::ranges::count(others, pass.lightMode()) == 0;
}

/// The camera, with every depth moved to just inside the far plane.
Viewpoint skyViewpoint(const View& view) {
    Viewpoint from = view.viewpoint;
    if (from.orthographic()) {
        const float aspect = static_cast<float>(view.options.size.x) / view.options.size.y;
        from = Viewpoint::perspective(from.pose, 60, aspect, 0.1f, 1);
    }
    for (int column = 0; column < 4; ++column)
        from.projection[column][2] = from.projection[column][3] * (1 - 1e-6f);
    return from;
}

} // namespace

void drawSky(CameraPass& pass, const gl::Uniforms& sunlight) {
    World& world = pass.world;
    if (!world.scene.sky)
        return;
    PreparedMaterial& material = world.prepare(world.scene.sky);
    if (material.broken())
        return;
    const Viewpoint& camera = pass.view.viewpoint;
    const gl::UniformsPtr matrices = skyViewpoint(pass.view).matrices();
    const gl::UniformsPtr placement =
        placementUniforms(glm::scale(glm::translate(glm::mat4(1), camera.position()), glm::vec3(camera.farPlane)));
    const auto sun = std::make_shared<gl::Uniforms>(sunlight);
    if (!pass.view.options.drawsSun)
        sun->set("_SunDisk", 0.0f);

    // URP draws a sky that it would refuse on an object, and all of its passes.
    const std::vector<passes::PassPtr>& passes =
        world.scene.isUniversal() ? material.passes().subShader->passes : material.passes().forward;
    const bool sixSided = passes.size() == 6;
    const assets::MeshPtr& mesh = sixSided ? engineAssets().skyBox : engineAssets().skySphere;
    pass.recorder.stage = Stage::Sky;
    for (int index = 0; index < static_cast<int>(passes.size()); ++index) {
        if (passes[index]->grabTexture() || !showsSky(*passes[index]))
            continue;
        const PreparedPass& prepared = pass.recorder.compile(material, passes[index], keyword("DIRECTIONAL"));
        if (gl::Draw* draw = pass.recorder.draw(DrawKind::Sky, material, prepared, mesh, sixSided ? index : 0,
                                                {matrices, placement, sun})) {
            draw->state.cull = lab::Cull::Off;
            draw->state.depthWrite = false;
        }
    }
}

} // namespace sheen::pipeline
