#include "editor/text/literals.h"

#include "editor/text/highlighter.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

/// One character for each byte, so that a match's offsets are the line's.
QString bytewise(std::string_view line) {
    return QString::fromLatin1(line.data(), std::ssize(line));
}

bool needsWholeNumber(const QString& before, const QString& after) {
    static const QRegularExpression counting(R"(^\s*#|\b(for|case|u?int\d?|Int|Integer)\b|\[[^\]]*$|(<<|>>)\s*$)");
    // Render state, such as "LOD 200" or "Ref 1", has nothing but words before it.
    static const QRegularExpression command(R"(^[\s\w{]*$)");
    return before.contains(counting) || (before.contains(command) && !after.contains(QRegularExpression("[;,)]")));
}

bool startsOperand(const QString& before) {
    static const QRegularExpression operandEnd(R"((?<!return)(?<=[\w)\]])\s*$)");
    return !before.contains(operandEnd) || before.trimmed().endsWith("Offset", Qt::CaseInsensitive);
}

} // namespace

std::string NumberLiteral::shifted(int steps) const {
    const double moved = value + steps * std::pow(10.0, -decimals);
    const QString digits = QString::number(std::abs(moved), 'f', decimals);
    const bool negative = moved < 0 && digits.toDouble() != 0;
    // Two minus signs in a row would be a decrement.
    return (!negative ? "" : followsMinus ? " -" : "-") + digits.toStdString() + suffix;
}

std::optional<NumberLiteral> numberAt(std::string_view line, std::string_view styles, int offset) {
    const auto isNumber = [&](int at) {
        return at >= 0 && at < std::ssize(styles) && static_cast<CodeStyle>(styles[at]) == CodeStyle::Number;
    };
    if (!isNumber(offset))
        return std::nullopt;
    NumberLiteral number{.begin = offset, .end = offset};
    while (isNumber(number.begin - 1))
        --number.begin;
    while (isNumber(number.end))
        ++number.end;
    static const QRegularExpression decimal(R"(^(\d*(?:\.(\d*))?(?:e([-+]?\d{1,2}))?)([fhu]?)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString text = bytewise(line);
    const QRegularExpressionMatch parts = decimal.match(text.mid(number.begin, number.end - number.begin));
    if (!parts.hasMatch())
        return std::nullopt;
    number.value = parts.captured(1).toDouble();
    number.suffix = parts.captured(4).toStdString();
    const bool isInteger = !parts.captured(1).contains(QRegularExpression("[.eE]"));
    number.whole =
        isInteger && (!number.suffix.empty() || needsWholeNumber(text.left(number.begin), text.mid(number.end)));
    if (!number.whole) {
        const int written = static_cast<int>(parts.capturedLength(2)) - parts.captured(3).toInt();
        const int byMagnitude = 2 - static_cast<int>(std::log10(std::max(number.value, 1.0)));
        number.decimals = std::max({written, byMagnitude, isInteger ? 0 : 1});
    }
    if (text.left(number.begin).endsWith('-') && startsOperand(text.left(number.begin - 1))) {
        --number.begin;
        number.value = -number.value;
    }
    number.followsMinus = text.left(number.begin).endsWith('-');
    return number;
}

std::string ColorLiteral::spell(glm::vec4 newColor) const {
    std::string text = "(";
    for (int channel = 0; channel < channels; ++channel) {
        text += channel > 0 ? separator : "";
        text += QString::number(std::round(newColor[channel] * 1000.0) / 1000).toStdString();
    }
    return text + ')';
}

std::vector<ColorLiteral> colorsIn(std::string_view line, std::string_view styles) {
    static const QRegularExpression literal(
        R"((?:\b(?:fixed|half|float|vec)[34]|\b((?i)color\s*\)\s*=|(?:constant)?color|ambient|diffuse|specular|emission))\s*)"
        R"((\(\s*(\d*\.?\d+|\d+\.)[fh]?(\s*,\s*)((?3))[fh]?\s*,\s*((?3))[fh]?(?:\s*,\s*((?3))[fh]?)?\s*\)))");
    std::vector<ColorLiteral> found;
    const QString text = bytewise(line);
    for (const QRegularExpressionMatch& match : literal.globalMatch(text)) {
        const bool hasAlpha = match.capturedLength(7) > 0;
        const ColorLiteral color{.begin = static_cast<int>(match.capturedStart(2)),
                                 .end = static_cast<int>(match.capturedEnd(2)),
                                 .color = {match.captured(3).toFloat(), match.captured(5).toFloat(),
                                           match.captured(6).toFloat(), hasAlpha ? match.captured(7).toFloat() : 1},
                                 .channels = hasAlpha ? 4 : 3,
                                 .hdr = text.contains("[HDR]"),
                                 .separator = match.captured(4).toStdString()};
        // In Cg, three numbers past one are likelier a position than a colour.
        const bool plausible =
            match.capturedLength(1) > 0 || std::max({color.color.r, color.color.g, color.color.b, color.color.a}) <= 1;
        if (plausible && static_cast<CodeStyle>(styles[color.begin]) == CodeStyle::Punctuation)
            found.push_back(color);
    }
    return found;
}

} // namespace sheen::editor
