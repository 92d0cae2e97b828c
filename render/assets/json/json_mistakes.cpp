#include "render/assets/json/json_mistakes.h"

#include "render/assets/base/version_control.h"
#include "render/compiler/source/characters.h"
#include "render/compiler/source/diagnostic.h"
#include "render/compiler/source/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace sheen::assets {
namespace {

using JsonPlace = JsonStop::Place;

std::size_t pastJsonBlanks(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t\n", at), text.size());
}

/// What `pattern` matches at the start of `text`.
std::string jsonPrefix(std::string_view text, const QString& pattern) {
    const std::string_view start = text.substr(0, 64);
    return QRegularExpression("\\A(?:" + pattern + ')')
        .match(QString::fromUtf8(start.data(), std::ssize(start)))
        .captured()
        .toStdString();
}

std::optional<JsonMistake> mistakeOfWholeFile(std::string_view text) {
    if (const std::optional<std::size_t> conflict = findMergeConflict(text))
        return JsonMistake{*conflict, phrase("the file has an unresolved merge conflict"), code::mergeConflict};
    if (isLfsPointer(text))
        return JsonMistake{0, lfsPointerFailure({}).value().message, code::lfsPointer};
    if (text.substr(0, 4).find('\0') != std::string_view::npos)
        return JsonMistake{0, phrase("this is not text in UTF-8, or in UTF-16 with a byte order mark")};
    if (pastJsonBlanks(text, 0) == text.size())
        return JsonMistake{0, phrase("the file is empty")};
    return std::nullopt;
}

std::optional<std::string> mistakeOfCharacter(std::string_view rest) {
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
        return phrase("JSON does not allow comments; remove this one");
    if (rest.starts_with('\'') || rest.starts_with('`'))
        return phrase("JSON needs double quotes (\") here, not single quotes");
    if (unicodeBlankSize(rest) > 0)
        return phrase("this is a full-width, non-breaking or invisible space; JSON needs an ordinary one");
    const std::string character = jsonPrefix(rest, "[^\\x00-\\x7F]");
    if (character == "“" || character == "”" || character == "‘" || character == "’" || character == "„")
        return phrase("JSON needs straight double quotes (\") here, not the curly quote {}", character);
    if (const std::optional<char> plain = plainFormOf(character))
        return phrase("'{}' is a full-width or typographic character; JSON needs '{}' here", character, *plain);
    return std::nullopt;
}

/// In the text that begins at `quote`.
std::optional<JsonMistake> mistakeInText(std::string_view text, std::size_t quote) {
    for (std::size_t at = quote + 1; at < text.size(); ++at) {
        if (text[at] == '"')
            return std::nullopt;
        if (text[at] == '\t')
            return JsonMistake{at, phrase("a tab inside quotes must be written as {}", "\\t")};
        if (text[at] == '\n')
            break;
        if (text[at] != '\\')
            continue;
        if (jsonPrefix(text.substr(at + 1), R"(["\\/bfnrt]|u[0-9a-fA-F]{4})").empty())
            return JsonMistake{at, phrase("a backslash inside quotes must be doubled; in a path, write / instead")};
        ++at;
    }
    return JsonMistake{quote, phrase("this text has no closing double quote (\") on its line")};
}

/// A curly quote does not end a text, so the parser runs on to the next straight one.
std::optional<JsonMistake> curlyQuoteInText(std::string_view text, std::size_t begin, std::size_t end) {
    const std::string_view inside = text.substr(begin, end - begin);
    const std::size_t curly = std::min(inside.rfind("”"), inside.rfind("“"));
    if (!inside.starts_with('"') || curly == std::string_view::npos ||
        jsonPrefix(inside.substr(curly), R"([“”]\s*(?:[:,\]}：，]|$))").empty())
        return std::nullopt;
    return JsonMistake{begin + curly, mistakeOfCharacter(inside.substr(curly)).value_or("")};
}

std::optional<std::string> mistakeOfValue(std::string_view rest) {
    const std::string word = jsonPrefix(rest, R"([-+.\p{L}\p{N}_]+)");
    const std::string lower = lowerCase(word);
    if (word.empty() || jsonPrefix(word, R"(true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)") == word)
        return std::nullopt;
    if (lower == "true" || lower == "false" || lower == "null" || lower == "none")
        return phrase("JSON spells '{}' as '{}'", word, lower == "none" ? "null" : lower);
    if (!jsonPrefix(lower, R"([-+.\d]|(?:nan|inf|infinity)$)").empty())
        return phrase("'{}' is not a number as JSON writes them, such as 0.5, -2 or 1e-3", word);
    return phrase("the text '{}' must be in double quotes", word);
}

/// Where a value has ended, and neither a comma nor the closing bracket follows.
std::string mistakeAfterValue(std::string_view rest, JsonPlace place) {
    if (place == JsonPlace::Outside)
        return phrase("there is more text after the end of the JSON; check that the braces pair up");
    if (rest.starts_with('}') || rest.starts_with(']'))
        return phrase("'{}' is missing before this '{}'", place == JsonPlace::InArray ? ']' : '}', rest.front());
    if (rest.starts_with(';'))
        return phrase("JSON needs a comma here, not a semicolon");
    if (rest.starts_with(':') && place == JsonPlace::InArray)
        return phrase("a list cannot hold a key; a bracket or brace is missing before this one");
    return phrase("a comma is missing before this");
}

std::optional<std::string> mistakeOfKey(std::string_view rest, bool followsNumber) {
    if (followsNumber && !jsonPrefix(rest, R"(\d)").empty())
        return phrase("a number needs a decimal point, not a comma, and several numbers need square brackets");
    if (const std::string word = jsonPrefix(rest, R"([\p{L}\p{N}_]+)"); !word.empty())
        return phrase("the key '{}' must be in double quotes", word);
    return std::nullopt;
}

std::optional<JsonMistake> mistakeAt(std::size_t offset, std::optional<std::string> message) {
    return message ? std::optional(JsonMistake{offset, std::move(*message)}) : std::nullopt;
}

} // namespace

std::optional<JsonMistake> explainJsonMistake(std::string_view text, const JsonStop& stop) {
    if (std::optional<JsonMistake> mistake = mistakeOfWholeFile(text))
        return mistake;
    if (std::optional<JsonMistake> mistake = curlyQuoteInText(text, stop.lastToken, stop.cursor))
        return mistake;
    // The parser may have taken the start of a word such as 0.5f for a whole value.
    if (std::optional<std::string> message = mistakeOfValue(text.substr(stop.lastToken, stop.cursor - stop.lastToken)))
        return mistakeAt(stop.lastToken, message);

    const char last = stop.cursor > 0 ? text[stop.lastToken] : '[';
    const bool followsOpening = last == '[' || last == '{';
    const bool followsKey = stop.place == JsonPlace::AfterKey;
    const std::size_t separator = pastJsonBlanks(text, stop.cursor);
    const bool isSeparated = !followsOpening && stop.place != JsonPlace::Outside &&
                             text.substr(separator).starts_with(followsKey ? ':' : ',');
    const std::size_t at = isSeparated ? pastJsonBlanks(text, separator + 1) : separator;
    const std::string_view rest = text.substr(at);

    if (rest.empty())
        return JsonMistake{stop.cursor, phrase("the file ends too early: a closing bracket or more is missing")};
    if (std::optional<std::string> message = mistakeOfCharacter(rest))
        return mistakeAt(at, message);
    if (!isSeparated && followsKey)
        return JsonMistake{at, phrase("a colon must follow the key")};
    if (!isSeparated && !followsOpening)
        return JsonMistake{at, mistakeAfterValue(rest, stop.place)};
    if (rest.starts_with('}') || rest.starts_with(']') || rest.starts_with(',')) {
        if (isSeparated && !followsKey)
            return JsonMistake{separator, phrase("JSON does not allow a trailing comma; remove this one")};
        return JsonMistake{at, phrase("a value is missing here")};
    }
    if (rest.starts_with('"')) {
        const std::size_t lineEnd = std::min(text.find('\n', at), text.size());
        const std::optional<JsonMistake> curly = curlyQuoteInText(text, at, lineEnd);
        return curly ? curly : mistakeInText(text, at);
    }
    if (stop.place == JsonPlace::InObject)
        return mistakeAt(at, mistakeOfKey(rest, last == '-' || (last >= '0' && last <= '9')));
    return mistakeAt(at, mistakeOfValue(rest));
}

} // namespace sheen::assets
