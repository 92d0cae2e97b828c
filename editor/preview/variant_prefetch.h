#pragma once

#include "render/pipeline/frame/labels.h"

#include <QThreadPool>

#include <map>

namespace sheen::editor {

/// The pass of `after` that stands where `pass` stood in `before`, else null.
passes::PassPtr passInSamePlace(const passes::Shader& before, const passes::PassPtr& pass, const passes::Shader& after);

/// After an edit, translates on other cores the variants that the last frame drew, which the next will most likely
/// need.
class VariantPrefetch {
public:
    VariantPrefetch();

    /// `newest` has the shaders by path. A variant that is asked for meanwhile is waited for, not translated twice.
    void start(const gl::Frame& last, const std::map<std::string, passes::ShaderPtr>& newest);

private:
    QThreadPool m_pool;
};

} // namespace sheen::editor
