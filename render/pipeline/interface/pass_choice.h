#pragma once

#include "render/pipeline/frame/render_options.h"

namespace sheen::pipeline {

/// The passes that draw a material on one render path.
struct PassChoice {
    Route route = Route::Unlit;
    std::vector<passes::PassPtr> forward; ///< In file order. Empty when the object goes to a G-buffer instead.
    std::vector<passes::PassPtr> vertexLightmapped; ///< If any, they replace those on an object with a lightmap.
    std::vector<passes::PassPtr> gBuffer;           ///< Deferred or PrePassBase.
    std::vector<passes::PassPtr> prepassFinal;
    passes::PassPtr shadowCaster;
    passes::PassPtr meta; ///< May be null.
    int queue = 2000;
    std::string renderType;
    bool castsShadows = false; ///< Without it, the ShadowCaster pass still draws into the depth texture.
    bool hasAddPass = false;
    bool onlyDirectional = false;
    bool supported = false; ///< False when the shader and its fallbacks have no SubShader to draw with.
    Diagnostics notes;      ///< What happened instead, when the shader cannot use the path.

    bool opaque() const { return queue <= 2500; }
};

} // namespace sheen::pipeline
