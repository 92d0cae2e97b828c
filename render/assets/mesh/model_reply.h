#pragma once

#include "render/assets/mesh/model_import.h"

#include <optional>

class QIODevice;

namespace sheen::assets {

/// What the process that reads a model hands back. Both ends are the same program, so numbers travel as they are.
struct ModelReply {
    tl::expected<Model, ModelFault> model;
    std::vector<std::string> filesRead;
};

bool writeModelReply(const ModelReply& reply, QIODevice& device);

/// Nothing if the reply is cut short or its model does not hold together, as its writer's memory may have been spoilt.
/// `waitForMore` is called whenever the device is empty, and says whether more has come.
std::optional<ModelReply> readModelReply(QIODevice& device, const std::function<bool()>& waitForMore = {});

} // namespace sheen::assets
