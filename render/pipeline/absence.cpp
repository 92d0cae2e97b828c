#include "render/pipeline/absence.h"

#include "render/pipeline/frame/labels.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

bool canDiscard(const gl::Draw& draw) {
    return draw.state.alphaToMask || std::ranges::any_of(draw.program->stages, [](const glsl::StageCode& code) {
               return code.text.find("discard") != std::string::npos;
           });
}

Absence absenceIn(const Rendering& rendering, int object) {
    if (!rendering.objects[object].isDrawn)
        return Absence::SwitchedOff;
    if (!rendering.objects[object].isInView)
        return Absence::OffScreen;
    std::vector<BoundDraw> draws = drawsOf(*rendering.frame);
    std::erase_if(draws,
                  [&](const BoundDraw& one) { return !one.label->showsObject() || one.label->object != object; });
    if (draws.empty())
        return Absence::NoPass;
    std::erase_if(draws, [](const BoundDraw& one) { return !one.draw->isWatched; });
    const gl::WatchedSamples& samples = rendering.watched;
    const std::pair<bool, Absence> findings[] = {
        {draws.empty(), Absence::NoColor},
        {samples.drawn > 0, Absence::Unnoticed},
        {samples.withoutStencil > 0, Absence::Stencil},
        {samples.withoutDepth > 0, Absence::Depth},
        {samples.withoutCulling > 0, Absence::Culled},
        {std::ranges::any_of(draws, [](const BoundDraw& one) { return canDiscard(*one.draw); }), Absence::Clipped},
        {true, Absence::NoArea}};
    return std::ranges::find(findings, true, &std::pair<bool, Absence>::first)->second;
}

} // namespace

Result<Absence> explainAbsence(Renderer& renderer, scene::Scene scene, scene::ObjectId object, RenderOptions options) {
    scene.effects.clear();
    scene::Scene without = scene;
    scene::Object& hidden = without.objects.edit(object);
    if (hidden.castShadows == scene::CastShadows::ShadowsOnly)
        return Absence::SwitchedOff;
    // Its shadow stays, since a shadow alone is no sign of it.
    hidden.visible = hidden.visible && hidden.castShadows != scene::CastShadows::Off;
    hidden.castShadows = scene::CastShadows::ShadowsOnly;

    const int place = scene.objects.indexOf(object);
    options.bake.wait = BakeRequest::Wait::Reuse;
    RenderOptions rough = options;
    // Odd, since llvmpipe makes other code for a power of two.
    rough.width = options.width / 6 | 1;
    rough.height = options.height / 6 | 1;
    for (const RenderOptions* tried : {&rough, &options}) {
        const Result<Rendering> whole = renderer.render(scene, *tried);
        const Result<Rendering> rest =
            whole.and_then([&](const Rendering&) { return renderer.render(without, *tried); });
        if (!rest)
            return tl::unexpected(rest.error());
        if (whole->image.bytes != rest->image.bytes || hasErrors(whole->diagnostics))
            return Absence::None;
        if (!whole->objects[place].isInView)
            return absenceIn(*whole, place);
    }
    options.watchedObject = place;
    return renderer.render(scene, options).map([&](const Rendering& counted) { return absenceIn(counted, place); });
}

} // namespace sheen::pipeline
