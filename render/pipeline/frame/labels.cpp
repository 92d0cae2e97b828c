#include "render/pipeline/frame/labels.h"

namespace sheen::pipeline {

std::string_view DrawLabel::lightMode() const {
    switch (kind) {
    case DrawKind::Object: return pass->lightMode().name;
    case DrawKind::Sky: return "Skybox";
    case DrawKind::Effect: return "ImageEffect";
    case DrawKind::Engine: break;
    }
    return pass->name();
}

std::string TargetLabel::name() const {
    return fmt::format(fmt::runtime(rowOf(targetNames, role).name), owner, text);
}

std::vector<BoundDraw> drawsOf(const gl::Frame& frame) {
    std::vector<BoundDraw> draws;
    const gl::Bind* bind = nullptr;
    for (const gl::Command& command : frame.commands) {
        if (const auto* draw = std::get_if<gl::Draw>(&command))
            draws.push_back({draw, bind, &labelOf(*draw)});
        else if (std::holds_alternative<gl::Bind>(command))
            bind = &std::get<gl::Bind>(command);
    }
    return draws;
}

} // namespace sheen::pipeline
