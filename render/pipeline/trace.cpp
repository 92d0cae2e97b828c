#include "render/pipeline/trace.h"

#include <nlohmann/json.hpp>

namespace sheen::pipeline {
namespace {

nlohmann::ordered_json indexOrNull(int index) {
    return index < 0 ? nlohmann::ordered_json() : nlohmann::ordered_json(index);
}

nlohmann::ordered_json namesOfTargets(const gl::Frame& frame, const gl::Bind& bind) {
    auto names = nlohmann::ordered_json::array();
    for (const gl::TargetView& color : bind.colors)
        names.push_back(labelOf(frame[color.target]).name());
    if (bind.depth)
        names.push_back(labelOf(frame[bind.depth->target]).name());
    return names;
}

} // namespace

std::string traceJson(const gl::Frame& frame, std::span<const double> drawSeconds) {
    auto draws = nlohmann::ordered_json::array();
    for (const auto& [draw, bind, label] : drawsOf(frame)) {
        nlohmann::ordered_json entry{{"stage", rowOf(stageNames, label->stage).name},
                                     {"lightMode", label->lightMode()},
                                     {"object", indexOrNull(label->object)},
                                     {"light", indexOrNull(label->light)},
                                     {"keywords", label->variant->key.keywords},
                                     {"shader", label->shader->name},
                                     {"pass", label->pass->name()},
                                     {"mesh", draw->mesh->name},
                                     {"submesh", draw->submesh},
                                     {"triangles", draw->mesh->submeshes[draw->submesh].indexCount / 3},
                                     {"targets", namesOfTargets(frame, *bind)}};
        if (draws.size() < drawSeconds.size())
            entry["seconds"] = drawSeconds[draws.size()];
        draws.push_back(std::move(entry));
    }
    const nlohmann::ordered_json trace{{"draws", std::move(draws)}};
    return trace.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

} // namespace sheen::pipeline
