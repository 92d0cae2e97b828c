#include "editor/rows/property_grouping.h"

#include "editor/rows/drawer_dialects.h"
#include "editor/rows/property_label.h"
#include "editor/widgets/controls.h"
#include "render/assets/material/thry_options.h"
#include "render/compiler/source/text.h"

#include <QRegularExpression>

#include <QHash>
#include <algorithm>

namespace sheen::editor {
namespace {

void dropRepeatedHeader(lab::Property& first, const std::string& title) {
    std::erase_if(first.attributes, [&](const lab::Attribute& one) {
        return one.name == "Header" && one.arguments == std::vector{title};
    });
}

/// Hands out each row once: to the group that names it, else to the longest pattern that matches.
class SidecarGrouper {
public:
    SidecarGrouper(OutlineItems rows, const assets::Sidecar& sidecar)
        : m_rows(std::move(rows)), m_owners(m_rows.size()) {
        claim(sidecar.groups);
    }

    OutlineItems run(const std::vector<assets::Sidecar::Group>& groups) {
        OutlineItems outline = itemsOf(groups);
        OutlineItem others{.title = QObject::tr("Other")};
        take(nullptr, others.items);
        outline.push_back(std::move(others));
        return outline;
    }

private:
    void claim(const std::vector<assets::Sidecar::Group>& groups) {
        const auto strength = [](const std::string* pattern) {
            return !pattern ? 0 : pattern->find('*') == std::string::npos ? SIZE_MAX : pattern->size();
        };
        for (const assets::Sidecar::Group& group : groups) {
            const std::string* pattern = group.pattern.empty() ? &group.toggle : &group.pattern;
            for (std::size_t row = 0; row < m_rows.size(); ++row) {
                if (assets::matchesPattern(m_rows[row].property->name, *pattern) &&
                    strength(pattern) > strength(m_owners[row]))
                    m_owners[row] = pattern;
            }
            claim(group.items);
        }
    }

    void take(const std::string* pattern, OutlineItems& items) {
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            if (m_owners[row] == pattern)
                items.push_back(std::move(m_rows[row]));
        }
    }

    OutlineItems itemsOf(const std::vector<assets::Sidecar::Group>& groups) {
        OutlineItems items;
        for (const assets::Sidecar::Group& group : groups) {
            if (!group.pattern.empty()) {
                take(&group.pattern, items);
                continue;
            }
            OutlineItem section{.title = qt(group.title), .isOpen = group.isOpen};
            if (group.when)
                section.shownWhen = {*group.when};
            take(&group.toggle, section.items);
            OutlineItem rest{.items = itemsOf(group.items)};
            if (!rest.items.empty() && rest.items.front().property)
                dropRepeatedHeader(*rest.items.front().property, group.title);
            if (!section.items.empty())
                section.isOn = assets::Condition::parse(group.toggle);
            if (section.isOn)
                rest.shownWhen = {*section.isOn};
            section.items.push_back(std::move(rest));
            items.push_back(std::move(section));
        }
        return items;
    }

    OutlineItems m_rows;
    std::vector<const std::string*> m_owners;
};

/// m_NAME begins a section at the top. m_start, s_start and g_start begin one that lasts until the like _end; a
/// g_start has no title.
class MarkerGrouper {
public:
    explicit MarkerGrouper(OutlineItems rows) : m_rows(std::move(rows)) {
        for (const OutlineItem& row : m_rows)
            m_byName.emplace(row.property->name, &row);
        for (const OutlineItem& row : m_rows) {
            for (const OutlineItem& attached : rowsAttachedTo(*row.property))
                m_attached.insert(attached.property->name);
        }
    }

    OutlineItems run() {
        for (const OutlineItem& row : m_rows)
            take(row);
        return std::move(m_outline);
    }

private:
    /// The rows are built by recursion.
    static constexpr std::size_t deepestSection = 16;

    void take(OutlineItem row) {
        const lab::Property& property = *row.property;
        const std::string_view name = property.name;
        if (name.starts_with("m_end") || name.starts_with("s_end") || name.starts_with("g_end")) {
            if (m_open.size() > (m_inCategory ? 2 : 1))
                m_open.pop_back();
        } else if (name.starts_with("m_start") || name.starts_with("s_start") || name.starts_with("g_start")) {
            beginSection(row);
        } else if (name.starts_with("m_") && isHiddenRow(row)) {
            m_open.resize(1);
            m_inCategory = true;
            beginSection(row);
        } else if (!m_attached.contains(property.name)) {
            if (property.attribute("ThryShaderOptimizerLockButton") || property.attribute("ThryCustomGUI"))
                setRowHidden(row, true);
            row.items = rowsAttachedTo(*row.property);
            m_open.back()->push_back(std::move(row));
        }
    }

    void beginSection(const OutlineItem& row) {
        if (m_open.size() > deepestSection)
            return;
        const lab::Property& marker = *row.property;
        // A marker with no label goes by the rest of its name.
        static const QRegularExpression prefix("^[ms]_(start_)?(?=.)");
        OutlineItem section{.title = marker.name.starts_with('g') ? QString() : propertyLabel(marker).remove(prefix),
                            .items = rowsAttachedTo(marker),
                            .shownWhen = row.shownWhen,
                            .isOn = assets::Condition::parse(assets::thryOption(marker, "reference_property")),
                            .isOpen = assets::thryOption(marker, "default_expand") == "true"};
        m_open.back()->push_back(std::move(section));
        m_open.push_back(&m_open.back()->back().items);
    }

    OutlineItems rowsAttachedTo(const lab::Property& property) const {
        OutlineItems rows;
        for (const QString& name : attachedProperties(property)) {
            const auto found = m_byName.find(name.toStdString());
            if (found != m_byName.end() && isHiddenRow(*found->second))
                setRowHidden(rows.emplace_back(*found->second), false);
        }
        return rows;
    }

    OutlineItems m_rows;
    std::map<std::string_view, const OutlineItem*> m_byName;
    std::set<std::string> m_attached;
    OutlineItems m_outline;
    std::vector<OutlineItems*> m_open{&m_outline};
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

/// Begins a section wherever `titleBefore` has a title for a row.
template <class Title>
OutlineItems dividedBy(OutlineItems rows, Title titleBefore) {
    OutlineItems outline;
    OutlineItems* section = &outline;
    for (OutlineItem& row : rows) {
        if (const QString title = titleBefore(*row.property); !title.isEmpty())
            section = &outline.emplace_back(OutlineItem{.title = title}).items;
        section->push_back(std::move(row));
    }
    return outline;
}

QString prefixOf(const OutlineItem& row) {
    QStringList words = wordsOfName(qt(row.property->name)).split(' ');
    if (words.size() > 1 && (words[0] == "Use" || words[0] == "Enable" || words[0] == "Is"))
        words.removeFirst();
    return words[0];
}

} // namespace

bool isHiddenRow(const OutlineItem& row) {
    return row.property && row.property->attribute("HideInInspector");
}

void setRowHidden(OutlineItem& row, bool isHidden) {
    const lab::Attribute hiding{"HideInInspector"};
    std::erase(row.property->attributes, hiding);
    if (isHidden)
        row.property->attributes.push_back(hiding);
}

OutlineItems groupedBySidecar(OutlineItems rows, const assets::Sidecar& sidecar) {
    return SidecarGrouper(std::move(rows), sidecar).run(sidecar.groups);
}

OutlineItems groupedByMarkers(OutlineItems rows) {
    return MarkerGrouper(std::move(rows)).run();
}

OutlineItems groupedByDrawers(OutlineItems rows, const passes::Shader& shader) {
    OutlineItems outline;
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        OutlineItem& row = rows[index];
        const lab::Property& declared = shader.properties[index];
        if (const lab::Attribute* main = declared.attribute("Main")) {
            const auto argument = [main](std::size_t at) {
                return at < main->arguments.size() ? main->arguments[at] : "";
            };
            places[argument(0).empty() || argument(0) == "_" ? declared.name : argument(0)] = outline.size();
            OutlineItem& section = outline.emplace_back(OutlineItem{
                .title = propertyLabel(declared), .shownWhen = row.shownWhen, .isOpen = argument(2) == "on"});
            if (argument(3) == "off")
                continue;
            section.isOn = assets::Condition::parse(declared.name);
            row.property->label = QObject::tr("Enable").toStdString();
            std::erase_if(row.property->attributes, [](const lab::Attribute& one) { return one.name == "Header"; });
            section.items.push_back(std::move(row));
            continue;
        }
        // Of two groups whose names begin alike, the longer comes later.
        const std::string_view group = drawerGroupOf(declared);
        const auto place = std::find_if(places.rbegin(), places.rend(),
                                        [&](const auto& known) { return group.starts_with(known.first); });
        if (place == places.rend()) {
            outline.push_back(std::move(row));
            continue;
        }
        if (const auto keyword = assets::Condition::parse(upperCase(group.substr(place->first.size()))))
            row.shownWhen.push_back(*keyword);
        outline[place->second].items.push_back(std::move(row));
    }
    return outline;
}

OutlineItems groupedByBanners(OutlineItems rows) {
    return dividedBy(std::move(rows), [previousEnd = std::uint32_t()](const lab::Property& property) mutable {
        const Span before{property.nameSpan.file, std::min(previousEnd, property.nameSpan.begin),
                          property.nameSpan.begin};
        previousEnd = property.defaultSpan.end;
        return bannerIn(before.text());
    });
}

OutlineItems groupedByHeaders(OutlineItems rows) {
    return dividedBy(std::move(rows), [](lab::Property& property) {
        const auto header = std::ranges::find(property.attributes, "Header", &lab::Attribute::name);
        if (header == property.attributes.end() || header->arguments.empty())
            return QString();
        const QString title = qt(header->arguments.front());
        property.attributes.erase(header);
        return title;
    });
}

OutlineItems groupedByPrefix(OutlineItems rows) {
    constexpr int fewestInGroup = 3;
    QHash<QString, int> counts;
    for (const OutlineItem& row : rows)
        counts[prefixOf(row)] += isHiddenRow(row) ? 0 : 1;
    OutlineItems outline;
    OutlineItems sections;
    QHash<QString, std::size_t> places;
    for (OutlineItem& row : rows) {
        const QString prefix = prefixOf(row);
        if (counts[prefix] < fewestInGroup) {
            outline.push_back(std::move(row));
            continue;
        }
        if (!places.contains(prefix)) {
            places[prefix] = sections.size();
            sections.push_back({.title = prefix});
        }
        sections[places[prefix]].items.push_back(std::move(row));
    }
    std::ranges::move(sections, std::back_inserter(outline));
    return outline;
}

} // namespace sheen::editor
