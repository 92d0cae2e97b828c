#include "render/gl/frame.h"

namespace sheen::gl {

std::span<const float> Draw::numbers(UniformName name) const {
    for (const UniformsPtr& set : uniforms) {
        if (const std::span<const float> found = set->numbers(name); !found.empty())
            return found;
    }
    return {};
}

const TextureRef* Draw::texture(UniformName name) const {
    for (const UniformsPtr& set : uniforms) {
        if (const TextureRef* found = set->texture(name))
            return found;
    }
    return nullptr;
}

TargetId Frame::add(Target target) {
    targets.push_back(std::move(target));
    return static_cast<TargetId>(targets.size() - 1);
}

} // namespace sheen::gl
