#include "render/gl/frame.h"

namespace sheen::gl {

TargetId Frame::add(Target target) {
    targets.push_back(std::move(target));
    return static_cast<TargetId>(targets.size() - 1);
}

} // namespace sheen::gl
