#include "render/compiler/cg/number.h"

#include <charconv>
#include <limits>

namespace sheen::cg {
namespace {

std::optional<Number> parseWholeNumber(std::string_view text) {
    const bool isHexadecimal = text.starts_with("0x") || text.starts_with("0X");
    const int base = isHexadecimal ? 16 : text.starts_with('0') ? 8 : 10;
    const char* const end = text.data() + text.size();
    std::uint64_t value = 0;
    const auto [last, error] = std::from_chars(text.data() + (isHexadecimal ? 2 : 0), end, value, base);
    const std::string_view suffix(last, end);
    if (error != std::errc() || suffix.find_first_not_of("uUlL") != std::string_view::npos)
        return std::nullopt;
    if (value > std::numeric_limits<std::uint32_t>::max()) {
        if (isHexadecimal)
            return Number{static_cast<double>(static_cast<std::uint32_t>(value)), Scalar::Uint};
        return Number{static_cast<double>(value), Scalar::Float};
    }
    const bool isUnsigned =
        suffix.find_first_of("uU") != std::string_view::npos || value > std::numeric_limits<std::int32_t>::max();
    return Number{static_cast<double>(value), isUnsigned ? Scalar::Uint : Scalar::Int};
}

/// `text` is what stands between the apostrophes.
std::optional<Number> parseCharacter(std::string_view text) {
    if (text.size() == 1 && text != "\\" && text != "\n")
        return Number{static_cast<double>(static_cast<unsigned char>(text.front()))};
    if (text.size() < 2 || text.front() != '\\')
        return std::nullopt;
    constexpr std::string_view escapes = "abfnrtv\\'\"?";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\'\"?";
    if (const std::size_t escape = escapes.find(text[1]); text.size() == 2 && escape != std::string_view::npos)
        return Number{static_cast<double>(meanings[escape])};
    return parseWholeNumber("0" + std::string(text.substr(1)));
}

} // namespace

std::optional<Number> parseNumber(std::string_view text) {
    if (text.starts_with('\''))
        return parseCharacter(text.substr(1, text.size() - 2));
    if (const std::optional<Number> whole = parseWholeNumber(text))
        return whole;
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (text.starts_with("1.#INF"))
        return Number{infinity, Scalar::Float};
    const char* const end = text.data() + text.size();
    double value = 0;
    const auto [last, error] = std::from_chars(text.data(), end, value);
    const std::string_view suffix(last, end);
    if (suffix.size() > 2 || suffix.find_first_not_of("fFhHlL") != std::string_view::npos)
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        value = text.find('-') == std::string_view::npos ? infinity : 0;
    return Number{value, Scalar::Float, !suffix.empty()};
}

} // namespace sheen::cg
