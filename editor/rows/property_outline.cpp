#include "editor/rows/property_outline.h"

#include "editor/rows/property_label.h"
#include "editor/widgets/controls.h"
#include "render/assets/material/material.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace sheen::editor {
namespace {

/// Empty sections, and the textures that Unity's inspector never shows.
void dropUnshown(PropertyOutline& outline) {
    for (OutlineItem& item : outline)
        dropUnshown(item.items);
    std::erase_if(outline, [](const OutlineItem& item) {
        return item.title.isEmpty() ? assets::isNonModifiable(*item.property) : item.items.empty();
    });
}

/// m_NAME begins a section at the top. m_start, s_start and g_start begin one that lasts until the like _end; a
/// g_start has no title, so its rows stay where they are.
class MarkerOutliner {
public:
    MarkerOutliner(const passes::Shader& shader, bool showHidden) : m_shader(shader), m_showHidden(showHidden) {
        for (const lab::Property& property : shader.properties)
            m_byName.emplace(property.name, &property);
        for (const lab::Property& property : shader.properties) {
            for (const OutlineItem& row : rowsAttachedTo(property))
                m_attached.insert(row.property);
        }
    }

    PropertyOutline run() {
        for (const lab::Property& property : m_shader.properties)
            take(property);
        return std::move(m_outline);
    }

private:
    /// The rows are built by recursion.
    static constexpr std::size_t deepestSection = 16;

    void take(const lab::Property& property) {
        const std::string_view name = property.name;
        const bool isHidden = property.attribute("HideInInspector") != nullptr;
        if (name.starts_with("g_start") || name.starts_with("g_end"))
            return;
        if (name.starts_with("m_end") || name.starts_with("s_end")) {
            if (m_open.size() > (m_inCategory ? 2 : 1))
                m_open.pop_back();
        } else if (name.starts_with("m_start") || name.starts_with("s_start")) {
            beginSection(property);
        } else if (name.starts_with("m_") && isHidden) {
            m_open.resize(1);
            m_inCategory = true;
            beginSection(property);
        } else if (!m_attached.contains(&property) && (m_showHidden || !(isHidden || isEditorButton(property)))) {
            m_open.back()->push_back({&property, {}, rowsAttachedTo(property)});
        }
    }

    static bool isEditorButton(const lab::Property& property) {
        return property.attribute("ThryShaderOptimizerLockButton") || property.attribute("ThryCustomGUI");
    }

    void beginSection(const lab::Property& marker) {
        if (m_open.size() > deepestSection)
            return;
        // A marker with no label goes by the rest of its name.
        static const QRegularExpression prefix("^[ms]_(start_)?(?=.)");
        m_open.back()->push_back({&marker, propertyLabel(marker).remove(prefix), rowsAttachedTo(marker)});
        m_open.push_back(&m_open.back()->back().items);
    }

    PropertyOutline rowsAttachedTo(const lab::Property& property) const {
        PropertyOutline rows;
        for (const QString& name : attachedProperties(property)) {
            const auto found = m_byName.find(name.toStdString());
            if (found != m_byName.end() && found->second->attribute("HideInInspector"))
                rows.push_back({found->second});
        }
        return rows;
    }

    const passes::Shader& m_shader;
    bool m_showHidden;
    std::map<std::string_view, const lab::Property*> m_byName;
    std::set<const lab::Property*> m_attached;
    PropertyOutline m_outline;
    std::vector<PropertyOutline*> m_open{&m_outline};
    bool m_inCategory = false;
};

/// The comment that follows the last comment line of dashes or equals signs.
QString bannerIn(std::string_view code) {
    static const QRegularExpression banner(R"(^\s*//\s*[-=]{8,}\s*\n\s*//\s*(\w.*)$)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::UseUnicodePropertiesOption);
    QString title;
    for (const QRegularExpressionMatch& match : banner.globalMatch(qt(code)))
        title = match.captured(1).trimmed();
    return title;
}

/// A name that is declared again on the next line only carries text for those who lack the custom inspector.
bool isMessage(const lab::Property& property) {
    static const QRegularExpression declaration(R"(^\s*(\w+)\s*\()");
    const std::string_view after = property.defaultSpan.file->text().substr(property.defaultSpan.end);
    const std::string_view next = after.substr(0, after.find('"'));
    return declaration.match(qt(next)).captured(1) == qt(property.name);
}

PropertyOutline outlineOfBanners(const passes::Shader& shader, bool showHidden) {
    PropertyOutline outline;
    PropertyOutline* section = &outline;
    std::uint32_t previousEnd = 0;
    for (const lab::Property& property : shader.properties) {
        const Span before{property.nameSpan.file, std::min(previousEnd, property.nameSpan.begin),
                          property.nameSpan.begin};
        if (const QString title = bannerIn(before.text()); !title.isEmpty())
            section = &outline.emplace_back(OutlineItem{.title = title}).items;
        previousEnd = property.defaultSpan.end;
        if (showHidden || !(property.attribute("HideInInspector") || isMessage(property)))
            section->push_back({&property});
    }
    return outline;
}

} // namespace

PropertyOutline outlineOf(const passes::Shader& shader, bool showHidden) {
    constexpr std::size_t longBlock = 60;
    PropertyOutline outline;
    if (shader.property("shader_is_using_thry_editor"))
        outline = MarkerOutliner(shader, showHidden).run();
    else if (shader.properties.size() > longBlock)
        outline = outlineOfBanners(shader, showHidden);
    dropUnshown(outline);
    const auto sections = std::ranges::count_if(outline, [](const OutlineItem& item) { return !item.title.isEmpty(); });
    return sections > 1 ? outline : PropertyOutline();
}

} // namespace sheen::editor
