#include "editor/rows/property_label.h"

#include "editor/widgets/controls.h"

#include <QRegularExpression>

#include <algorithm>

namespace sheen::editor {
namespace {

QString labelOptions(const lab::Property& property) {
    const std::size_t start = property.label.find("--{");
    return start == std::string::npos ? QString() : qt(property.label.substr(start));
}

QStringList labelParts(const lab::Property& property) {
    static const QRegularExpression markup("</?(b|i|size|color)(=[^<>]*)?>");
    const std::size_t options = property.label.find("--{");
    const auto isThrys = [](const lab::Attribute& attribute) { return attribute.name.starts_with("Thry"); };
    QString text = qt(property.label.substr(0, options));
    // Only ThryEditor takes a label for markup.
    if (options != std::string::npos || std::ranges::any_of(property.attributes, isThrys))
        text.remove(markup);
    text = text.simplified();
    // Without a drawer to read it, a bar is punctuation.
    const bool hasParts = !property.attributes.empty() && !text.contains(" |");
    return hasParts ? text.split('|') : QStringList(text);
}

/// "sFlipBackfaceNormal" as "Flip Backface Normal".
QString withoutKeySpelling(const QString& text) {
    static const QRegularExpression key("^s(?!RGB)[A-Z][A-Za-z0-9]+$");
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]{2})");
    return key.match(text).hasMatch() ? text.mid(1).split(wordStart).join(' ') : text;
}

} // namespace

QString propertyLabel(const lab::Property& property) {
    const QString label = withoutKeySpelling(labelParts(property).front());
    return label.isEmpty() ? qt(property.name) : label;
}

QStringList furtherLabels(const lab::Property& property) {
    return labelParts(property).mid(1);
}

QStringList attachedProperties(const lab::Property& property) {
    static const QRegularExpression option(R"(reference_propert(?:y\s*:\s*(\w+)|ies\s*:\s*\[([^\]]*)))");
    QStringList names;
    for (const QRegularExpressionMatch& match : option.globalMatch(labelOptions(property)))
        names += match.captured(match.lastCapturedIndex()).remove(' ').split(',', Qt::SkipEmptyParts);
    return names;
}

std::optional<ShowCondition> showConditionOf(const lab::Property& property) {
    static const QRegularExpression option(R"(condition_showS\s*:[\s(]*([\w.]+)\s*(==|!=|<|>)\s*([\w.]+)[\s)]*[,}])");
    const QRegularExpressionMatch match = option.match(labelOptions(property));
    if (!match.hasMatch())
        return std::nullopt;
    return ShowCondition{match.captured(1), match.captured(2), match.captured(3)};
}

} // namespace sheen::editor
