#include "render/assets/json/json.h"

#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sheen::assets {

Location Json::location() const {
    return Span{m_file.get(), m_begin, m_end}.location();
}

Location Json::roughLocation() const {
    constexpr std::uint32_t longLine = 1000;
    const int line = m_file->lineAt(m_begin);
    return m_begin - m_file->offsetAt(line, 1) < longLine ? location() : Location{m_file->path(), line, 1};
}

void Json::fail(std::string message, Code kind) const {
    throw JsonError{Diagnostic::error(kind, location(), std::move(message))};
}

void Json::require(Kind kind) const {
    if (m_kind == kind)
        return;
    switch (kind) {
    case Kind::Boolean: fail(phrase("'{}' must be true or false", m_key));
    case Kind::Number: fail(phrase("'{}' needs a number here", m_key));
    case Kind::Text: fail(phrase("'{}' needs text in double quotes here", m_key));
    case Kind::Array: fail(phrase("'{}' needs a list in square brackets here", m_key));
    default: fail(phrase("'{}' needs an object in braces here", m_key));
    }
}

bool Json::boolean() const {
    require(Kind::Boolean);
    return m_number != 0;
}

float Json::number() const {
    require(Kind::Number);
    if (std::abs(m_number) > std::numeric_limits<float>::max())
        fail(phrase("this number is too large for '{}'", m_key));
    return static_cast<float>(m_number);
}

float Json::number(float minimum, float maximum) const {
    const float value = number();
    if (value < minimum || value > maximum)
        fail(phrase("'{}' must be between {} and {}", m_key, minimum, maximum));
    return value;
}

int Json::integer() const {
    return integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}

int Json::integer(int minimum, int maximum) const {
    require(Kind::Number);
    if (m_number != std::floor(m_number))
        fail(phrase("'{}' must be a whole number", m_key));
    if (m_number < minimum || m_number > maximum)
        fail(phrase("'{}' must be between {} and {}", m_key, minimum, maximum));
    return static_cast<int>(m_number);
}

const std::string& Json::text() const {
    require(Kind::Text);
    return m_text;
}

std::string Json::path() const {
    if (text().empty())
        fail(phrase("'{}' needs a file's path here", m_key));
    const std::string folder = folderOf(absolutePath(m_file->path()));
    return findFile(folder, m_text).value_or(resolvePath(folder, m_text));
}

glm::vec2 Json::vec2() const {
    if (m_kind != Kind::Array || m_children.size() != 2)
        fail(phrase("'{}' must be a list of {} numbers", m_key, 2));
    return {m_children[0].number(), m_children[1].number()};
}

glm::vec3 Json::vec3() const {
    // A colour may come with an alpha that is of no use.
    if (m_kind != Kind::Array || (m_children.size() != 3 && m_children.size() != 4))
        fail(phrase("'{}' must be a list of {} numbers", m_key, 3));
    return {m_children[0].number(), m_children[1].number(), m_children[2].number()};
}

glm::vec4 Json::vec4() const {
    if (m_kind != Kind::Array || (m_children.size() != 3 && m_children.size() != 4))
        fail(phrase("'{}' must be a list of three or four numbers", m_key));
    return {vec3(), m_children.size() == 4 ? m_children[3].number() : 1.0f};
}

int Json::choice(std::span<const std::string_view> names) const {
    const auto found =
        std::ranges::find_if(names, [this](std::string_view name) { return equalsIgnoringCase(name, text()); });
    if (found == names.end())
        fail(phrase("'{}' must be one of: {}", m_key, fmt::to_string(fmt::join(names, ", "))) +
             didYouMean(m_text, names));
    return static_cast<int>(found - names.begin());
}

const std::vector<Json>& Json::items() const {
    require(Kind::Array);
    return m_children;
}

const std::vector<Json>& Json::members() const {
    require(Kind::Object);
    return m_children;
}

const Json* Json::find(std::string_view name) const {
    const auto found = std::ranges::find(members(), name, &Json::m_key);
    return found == m_children.end() ? nullptr : &*found;
}

const Json& Json::at(std::string_view name) const {
    const Json* member = find(name);
    if (!member)
        fail(phrase("this object needs a member called '{}'", name));
    return *member;
}

void Json::read(std::string_view name, bool& out) const {
    if (const Json* member = find(name))
        out = member->boolean();
}

void Json::read(std::string_view name, int& out) const {
    if (const Json* member = find(name))
        out = member->integer();
}

void Json::read(std::string_view name, float& out) const {
    if (const Json* member = find(name))
        out = member->number();
}

void Json::read(std::string_view name, std::string& out) const {
    if (const Json* member = find(name))
        out = member->text();
}

void Json::read(std::string_view name, glm::vec2& out) const {
    if (const Json* member = find(name))
        out = member->vec2();
}

void Json::read(std::string_view name, glm::vec3& out) const {
    if (const Json* member = find(name))
        out = member->vec3();
}

void Json::read(std::string_view name, glm::vec4& out) const {
    if (const Json* member = find(name))
        out = member->vec4();
}

void Json::warnOfUnknownKeys(Diagnostics& warnings, std::initializer_list<std::string_view> known,
                             std::span<const std::string_view> alsoKnown) const {
    // More than this would bury other messages, and each costs a walk along its line.
    constexpr std::size_t mostWarnings = 100;
    std::vector<std::string_view> names(known);
    names.insert(names.end(), alsoKnown.begin(), alsoKnown.end());
    for (const Json& member : members()) {
        if (warnings.size() < mostWarnings && std::ranges::find(names, member.m_key) == names.end())
            warnings.push_back(Diagnostic::warning(code::unknownKey, member.location(),
                                                   phrase("the unknown key '{}' is ignored", member.m_key) +
                                                       didYouMean(member.m_key, names)));
    }
}

} // namespace sheen::assets
