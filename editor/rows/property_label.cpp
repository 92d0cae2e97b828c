#include "editor/rows/property_label.h"

#include "editor/widgets/controls.h"
#include "render/assets/material/thry_options.h"

#include <QRegularExpression>

#include <algorithm>

namespace sheen::editor {
namespace {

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
    return key.match(text).hasMatch() ? wordsOfName(text.mid(1)) : text;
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
    QStringList names;
    for (const char* option : {"reference_property", "reference_properties"}) {
        for (const std::string_view name : assets::thryItems(assets::thryOption(property, option)))
            names << qt(name);
    }
    return names;
}

QString wordsOfName(const QString& name) {
    static const QRegularExpression wordStart("_+|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]{2})");
    return name.split(wordStart, Qt::SkipEmptyParts).join(' ');
}

} // namespace sheen::editor
