#include "editor/rows/property_outline.h"

#include "editor/rows/drawer_dialects.h"
#include "editor/rows/property_grouping.h"
#include "editor/widgets/controls.h"

#include <QRegularExpression>

#include <algorithm>

namespace sheen::editor {
namespace {

/// A name that is declared again on the next line only carries text for those who lack the custom inspector.
bool isMessage(const lab::Property& property) {
    static const QRegularExpression declaration(R"(^\s*(\w+)\s*\()");
    const std::string_view after = property.defaultSpan.file->text().substr(property.defaultSpan.end);
    const std::string_view next = after.substr(0, after.find('"'));
    return declaration.match(qt(next)).captured(1) == qt(property.name);
}

void applyField(const assets::Sidecar::Field& field, OutlineItem& row) {
    lab::Property& property = *row.property;
    property.label = field.label.value_or(property.label);
    property.attributes.insert(property.attributes.begin(), field.drawers.begin(), field.drawers.end());
    if (field.isHidden)
        setRowHidden(row, *field.isHidden);
    if (field.when)
        row.shownWhen.push_back(*field.when);
}

/// A preset's labels and headings are in the catalogue.
void translatePresetRow(lab::Property& property) {
    property.label = translated(property.label.c_str());
    for (lab::Attribute& attribute : property.attributes) {
        if (attribute.name == "Header" && attribute.arguments.size() == 1)
            attribute.arguments[0] = translated(attribute.arguments[0].c_str());
    }
}

OutlineItems rowsOf(const passes::Shader& shader, const assets::Sidecar* sidecar) {
    const bool isPreset = shader.path.starts_with(":/presets/");
    OutlineItems rows;
    for (const lab::Property& property : shader.properties) {
        OutlineItem& row = rows.emplace_back(OutlineItem{withPlainDrawers(property)});
        if (std::optional<assets::Condition> condition = showConditionOf(property))
            row.shownWhen = {std::move(*condition)};
        if (isMessage(property))
            setRowHidden(row, true);
        if (isPreset)
            translatePresetRow(*row.property);
        for (std::size_t index = 0; sidecar && index < sidecar->fields.size(); ++index) {
            if (assets::matchesPattern(property.name, sidecar->fields[index].pattern))
                applyField(sidecar->fields[index], row);
        }
    }
    return rows;
}

/// Hidden rows, the textures that Unity's inspector never shows, and the sections that are then empty.
void dropUnshown(OutlineItems& items, bool showHidden) {
    for (OutlineItem& item : items)
        dropUnshown(item.items, showHidden);
    std::erase_if(items, [showHidden](const OutlineItem& item) {
        return item.property ? assets::isNonModifiable(*item.property) || (!showHidden && isHiddenRow(item))
                             : item.items.empty();
    });
}

std::ptrdiff_t sectionCount(const OutlineItems& items) {
    return std::ranges::count_if(items, [](const OutlineItem& item) { return !item.title.isEmpty(); });
}

OutlineItems guessedGroups(const OutlineItems& rows, bool hasCustomEditor) {
    const auto shown = std::ranges::count_if(rows, std::not_fn(isHiddenRow));
    constexpr int longBlock = 60;
    constexpr int longCustomBlock = 16;
    if (shown <= (hasCustomEditor ? longCustomBlock : longBlock))
        return rows;
    if (OutlineItems banners = groupedByBanners(rows); sectionCount(banners) > 1)
        return banners;
    if (OutlineItems headers = groupedByHeaders(rows); sectionCount(headers) > 1)
        return shown > longBlock ? headers : rows;
    OutlineItems prefixes = groupedByPrefix(rows);
    return sectionCount(prefixes) > 1 ? prefixes : rows;
}

} // namespace

PropertyOutline outlineOf(const passes::Shader& shader, bool showHidden) {
    const assets::SidecarPtr sidecar = assets::sidecarOf(shader);
    OutlineItems rows = rowsOf(shader, sidecar.get());
    PropertyOutline outline;
    if (sidecar && !sidecar->groups.empty()) {
        outline.items = groupedBySidecar(std::move(rows), *sidecar);
    } else if (shader.property("shader_is_using_thry_editor") || shader.customEditor.starts_with("Thry")) {
        outline.items = groupedByMarkers(std::move(rows));
    } else if (std::ranges::any_of(shader.properties, [](const lab::Property& one) { return one.attribute("Main"); })) {
        outline.items = groupedByDrawers(std::move(rows), shader);
    } else {
        outline.isGuess = !shader.customEditor.empty() && !sidecar && shader.origin == passes::Origin::User;
        outline.items = guessedGroups(rows, outline.isGuess);
    }
    dropUnshown(outline.items, showHidden);
    outline.hasSections = sectionCount(outline.items) > 0;
    return outline;
}

} // namespace sheen::editor
