#include "render/assets/json/json_output.h"

#include "render/assets/json/json.h"
#include "render/compiler/source/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sheen::assets {
namespace {

constexpr std::size_t jsonLineWidth = 110;

std::string jsonScalar(const JsonOutput& json) {
    if (!json.is_number_float())
        return json.dump(-1, ' ', false, JsonOutput::error_handler_t::replace);
    // JSON cannot spell an infinity or a NaN.
    constexpr double largest = 3.4e38;
    const double number = json.get<double>();
    return fmt::format("{}", static_cast<float>(std::isnan(number) ? 0 : std::clamp(number, -largest, largest)));
}

/// Gives up, returning false, once `out` is longer than `limit`.
bool appendJsonInline(std::string& out, const JsonOutput& json, std::size_t limit) {
    if (!json.is_structured()) {
        out += jsonScalar(json);
        return out.size() <= limit;
    }
    out += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            out += ", ";
        if (json.is_object())
            out += jsonScalar(item.key()) + ": ";
        if (!appendJsonInline(out, *item, limit))
            return false;
    }
    out += json.is_object() ? '}' : ']';
    return true;
}

void appendJson(std::string& out, const JsonOutput& json, std::size_t indent) {
    const std::size_t start = out.size();
    if (indent > 0 || !json.is_structured()) {
        const std::size_t limit = out.rfind('\n') + 1 + jsonLineWidth;
        if (appendJsonInline(out, json, limit) || !json.is_structured())
            return;
        out.resize(start);
    }
    out += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        out += item == json.begin() ? "\n" : ",\n";
        out.append(indent + 2, ' ');
        if (json.is_object())
            out += jsonScalar(item.key()) + ": ";
        appendJson(out, *item, indent + 2);
    }
    out += '\n';
    out.append(indent, ' ');
    out += json.is_object() ? '}' : ']';
}

bool hasNewerVersion(const std::string& path) {
    const Result<Json> json = readText(path, std::numeric_limits<int>::max()).and_then([&](const std::string& text) {
        return parseJson(path, text);
    });
    return json && interpretJson([&] { return json->at("version").number() > fileVersion; }).value_or(false);
}

} // namespace

JsonOutput toJson(glm::vec2 vector) {
    return {vector.x, vector.y};
}

JsonOutput toJson(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

JsonOutput toJson(glm::vec4 vector) {
    return {vector.x, vector.y, vector.z, vector.w};
}

std::string formatJson(const JsonOutput& json) {
    std::string text;
    appendJson(text, json, 0);
    return text + '\n';
}

Result<void> writeJsonFile(const std::string& path, const JsonOutput& json) {
    if (hasNewerVersion(path))
        return failure({path}, phrase("the file has a format version from a newer Sheen, so it was not overwritten"));
    return writeAtomically(path, formatJson(json));
}

} // namespace sheen::assets
