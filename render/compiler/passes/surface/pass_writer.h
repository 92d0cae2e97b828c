#pragma once

#include "render/compiler/passes/code_writer.h"
#include "render/compiler/passes/shader.h"
#include "render/compiler/passes/surface/model.h"

// The pieces of a generated pass, in the order in which they are written. They use only names that Unity's own
// include files have too.
namespace sheen::passes::surface {

/// One pass of one surface shader.
struct PassPlan {
    const Options& options;
    const Model& model;
    LightMode mode;

    bool isForward() const { return mode == LightMode::ForwardBase || mode == LightMode::ForwardAdd; }
    bool drawsColor() const { return isForward() || mode == LightMode::PrePassFinal; }
    bool isFogged() const { return drawsColor() && options.appliesFog(); }
    bool interpolatesView() const { return isForward() && options.viewMode != ViewMode::PerPixel; }

    bool hasAmbient() const {
        return mode == LightMode::ForwardBase || mode == LightMode::Deferred || mode == LightMode::PrePassFinal;
    }

    /// Whether ambient light goes to the lighting model's _GI function, rather than straight onto the albedo.
    bool usesGi() const {
        return model.gi && (mode == LightMode::Deferred || (mode == LightMode::ForwardBase && model.forward->takesGi));
    }
};

/// Uniforms, v2f_surf and vert_surf.
void writeVertexStage(CodeWriter& code, const PassPlan& plan);

/// tessvert_surf, hull_surf and domain_surf, which ends by calling vert_surf.
void writeTessellationStages(CodeWriter& code, const PassPlan& plan);

/// frag_surf.
void writeFragmentStage(CodeWriter& code, const PassPlan& plan);

} // namespace sheen::passes::surface
