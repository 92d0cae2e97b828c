#pragma once

#include "render/assets/base/codes.h"

#include <optional>
#include <string>
#include <string_view>

namespace sheen::assets {

/// How far the parser had come when it gave up.
struct JsonStop {
    enum class Place { Outside, InObject, AfterKey, InArray };

    std::size_t lastToken = 0; ///< Where the last token that it took begins.
    std::size_t cursor = 0;    ///< Where that ends.
    Place place = Place::Outside;
};

struct JsonMistake {
    std::size_t offset = 0;
    std::string message;
    Code code = code::invalidJson;
};

/// Recognises what people and other programs write that JSON does not allow.
std::optional<JsonMistake> explainJsonMistake(std::string_view text, const JsonStop& stop);

} // namespace sheen::assets
