#include "render/compiler/glsl/retyped_number.h"

#include "render/compiler/cg/number.h"
#include "render/compiler/glsl/value.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <cmath>

namespace sheen::glsl {
namespace {

/// With the letters, a number is told from the end of a name.
constexpr std::string_view numberCharacters = "0123456789._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

NumberPlace placeIn(const Program& program, const RetypedNumber& number) {
    return {static_cast<int>(std::ranges::find(program.files, number.file) - program.files.begin()), number.offset};
}

/// As far as the lexer would take a number that begins there.
std::string_view numberAt(std::string_view text, std::size_t begin) {
    std::size_t end = std::min(text.find_first_not_of(numberCharacters, begin), text.size());
    if (end > begin && end < text.size() && lowerCase(text.substr(end - 1, 1)) == "e" &&
        (text[end] == '-' || text[end] == '+'))
        end = std::min(text.find_first_not_of(numberCharacters, end + 1), text.size());
    return text.substr(begin, end - begin);
}

std::optional<float> finiteNumber(std::string_view text) {
    const std::size_t firstDigit = text.find_first_of("0123456789");
    const std::optional<cg::Number> parsed =
        firstDigit == (text.starts_with('.') ? 1 : 0) ? cg::parseNumber(text) : std::nullopt;
    return parsed && std::isfinite(static_cast<float>(parsed->value)) ? std::optional<float>(parsed->value)
                                                                      : std::nullopt;
}

} // namespace

std::optional<RetypedNumber> numberRetyped(const SourceFile& before, const SourceFile& after) {
    const auto [head, tail] = sharedEnds(before.text(), after.text());
    const std::size_t begin = before.text().substr(0, head).find_last_not_of(numberCharacters) + 1;
    const std::string_view old = numberAt(before.text(), begin);
    const std::string_view now = numberAt(after.text(), begin);
    const std::size_t rest = before.text().size() - begin - old.size();
    const bool isRestSame = rest <= tail && rest == after.text().size() - begin - now.size();
    const std::optional<float> value = finiteNumber(now);
    if (old == now || !isRestSame || !finiteNumber(old) || !value)
        return std::nullopt;
    return RetypedNumber{after.path(), static_cast<std::uint32_t>(begin), *value};
}

bool takesNumber(const Program& program, const RetypedNumber& number) {
    const NumberPlace place = placeIn(program, number);
    return std::ranges::any_of(program.stages, [&](const StageCode& stage) {
        return std::ranges::count(stage.literals, place, &LiteralSite::place) > 0;
    });
}

std::shared_ptr<const Program> withNumber(const Program& program, const RetypedNumber& number) {
    const NumberPlace place = placeIn(program, number);
    auto changed = std::make_shared<Program>(program);
    for (StageCode& stage : changed->stages) {
        for (LiteralSite& site : stage.literals) {
            if (site.place != place)
                continue;
            site.value = std::copysign(number.value, site.value);
            const std::string text = glsl::number(site.value, cg::Scalar::Float).text;
            stage.replace(site.offset, std::exchange(site.length, static_cast<std::uint32_t>(text.size())), text);
        }
    }
    computeHashes(*changed);
    return changed;
}

} // namespace sheen::glsl
