#include "render/assets/graph/settings.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sheen::assets::graph {
namespace {

constexpr int mostGradientKeys = 8;

float scalarIn(const Json& value) {
    if (value.kind() == Json::Kind::Boolean)
        return value.boolean() ? 1 : 0;
    const bool isChannel = value.key().size() == 1 && std::string_view("rgba").find(value.key()) != std::string::npos;
    return isChannel ? roundedChannel(value.number()) : value.number();
}

glm::vec4 vectorIn(const Json& value) {
    std::vector<float> numbers = numbersIn(value);
    numbers.resize(4);
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

} // namespace

float roundedChannel(float channel) {
    return static_cast<float>(std::round(channel * 1e4) / 1e4);
}

const Json* findSetting(const Json& object, std::string_view path) {
    const std::size_t dot = path.find('.');
    const Json* member = object.find(path.substr(0, dot));
    return member && dot != std::string_view::npos ? findSetting(*member, path.substr(dot + 1)) : member;
}

float numberSetting(const Json& object, std::string_view path, float missing) {
    const Json* value = findSetting(object, path);
    return value ? scalarIn(*value) : missing;
}

int wholeSetting(const Json& object, std::string_view path, int missing) {
    const Json* value = findSetting(object, path);
    if (!value)
        return missing;
    return value->kind() == Json::Kind::Boolean ? static_cast<int>(value->boolean()) : value->integer();
}

std::string textSetting(const Json& object, std::string_view path) {
    const Json* value = findSetting(object, path);
    return value ? value->text() : std::string();
}

std::span<const Json> listSetting(const Json& object, std::string_view path) {
    const Json* value = findSetting(object, path);
    return value ? std::span(value->items()) : std::span<const Json>();
}

std::vector<float> numbersIn(const Json& value) {
    if (value.kind() != Json::Kind::Object)
        return {scalarIn(value)};
    std::vector<float> numbers;
    if (value.find("e00")) {
        for (int index = 0; index < 16; ++index)
            numbers.push_back(numberSetting(value, fmt::format("e{}{}", index / 4, index % 4)));
        return numbers;
    }
    for (const char name : std::string_view(value.find("r") ? "rgba" : "xyzw")) {
        if (const Json* component = value.find({&name, 1}))
            numbers.push_back(scalarIn(*component));
    }
    if (numbers.empty())
        numbers.push_back(0);
    return numbers;
}

AssetLink linkIn(const Json* value) {
    if (!value)
        return {};
    if (value->kind() == Json::Kind::Object) {
        AssetLink link;
        for (const Json& member : value->members()) {
            if (link.guid.empty() && member.kind() == Json::Kind::Text)
                link = member.key() == "m_Guid" ? AssetLink{member.text()} : linkIn(&member);
        }
        return link;
    }
    // A fileID has more digits than a JSON number keeps.
    static const QRegularExpression pattern(R"re("fileID":\s*(-?\d+),\s*"guid":\s*"([0-9a-fA-F]{32})")re");
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(value->text()));
    return {match.captured(2).toStdString(), match.captured(1).toLongLong()};
}

GradientKeys gradientIn(const Json& object) {
    GradientKeys keys;
    if (object.find("m_SerializableColorKeys")) {
        keys.mode = wholeSetting(object, "m_SerializableMode");
        for (const Json& key : listSetting(object, "m_SerializableColorKeys"))
            keys.colors.push_back(vectorIn(key));
        for (const Json& key : listSetting(object, "m_SerializableAlphaKeys"))
            keys.alphas.emplace_back(vectorIn(key));
    } else if (const Json* value = object.find("m_Value")) {
        const auto keyAt = [&](int index) {
            const Json* key = value->find(fmt::format("key{}", index));
            return key ? vectorIn(*key) : glm::vec4(0);
        };
        const auto timeAt = [&](char list, int index) {
            return numberSetting(*value, fmt::format("{}time{}", list, index)) / 65535;
        };
        keys.mode = wholeSetting(*value, "m_Mode");
        for (int index = 0; index < std::min(wholeSetting(*value, "m_NumColorKeys"), mostGradientKeys); ++index)
            keys.colors.emplace_back(glm::vec3(keyAt(index)), timeAt('c', index));
        for (int index = 0; index < std::min(wholeSetting(*value, "m_NumAlphaKeys"), mostGradientKeys); ++index)
            keys.alphas.emplace_back(keyAt(index).w, timeAt('a', index));
    }
    keys.colors.resize(std::min<std::size_t>(keys.colors.size(), mostGradientKeys));
    keys.alphas.resize(std::min<std::size_t>(keys.alphas.size(), mostGradientKeys));
    return keys;
}

} // namespace sheen::assets::graph
