#include "editor/rows/outline_rows.h"

#include "editor/document/free_elsewhere.h"
#include "editor/rows/histogram.h"
#include "editor/rows/property_label.h"
#include "editor/rows/property_rows.h"
#include "editor/widgets/controls.h"

#include <algorithm>
#include <memory>
#include <tuple>

namespace sheen::editor {
namespace {

using OutlineMatch = IndexedOutline::Row;

void listRows(const OutlineItems& outline, const QString& place, std::vector<OutlineMatch>& rows) {
    for (const OutlineItem& item : outline) {
        const QString title = item.property ? propertyLabel(*item.property) : item.title;
        if (item.property)
            rows.push_back({place, &*item.property, place + ' ' + title + ' ' + qt(item.property->name)});
        listRows(item.items, place.isEmpty() || title.isEmpty() ? place + title : place + " › " + title, rows);
    }
}

bool holdsMainTexture(const OutlineItem& section) {
    return std::ranges::any_of(
        section.items, [](const OutlineItem& item) { return item.property && item.property->name == "_MainTex"; });
}

/// Shared by the forms that it builds, for which it keeps the outline and its shader alive.
class OutlineRows : public std::enable_shared_from_this<OutlineRows> {
public:
    OutlineRows(const MaterialAccess& access, Preview& preview, std::shared_ptr<const IndexedOutline> outline)
        : m_access(access), m_preview(preview), m_indexed(std::move(outline)) {}

    void addAll(Form& form) { addItems(form, m_indexed->outline.items); }

    void addMatches(Form& form, const QString& query) {
        std::vector<const OutlineMatch*> matches;
        for (const OutlineMatch& row : m_indexed->rows) {
            if (matchesSearch(row.words, query))
                matches.push_back(&row);
        }
        form.addNote([count = matches.size()] {
            constexpr std::size_t screenful = 20;
            return count == 0          ? QObject::tr("No property matches the search.")
                   : count > screenful ? QObject::tr("Matches: %n", nullptr, static_cast<int>(count))
                                       : QString();
        });
        form.addGradually(matches.size(), [self = shared_from_this(), matches](Form& list, std::size_t index) {
            const OutlineMatch& match = *matches[index];
            if (index == 0 ? !match.place.isEmpty() : matches[index - 1]->place != match.place)
                list.addHeading(match.place);
            addPropertyRows(list, self->m_access, self->m_preview, *match.property);
        });
    }

private:
    void addItems(Form& form, const OutlineItems& items) {
        form.addGradually(items.size(), [self = shared_from_this(), &items](Form& list, std::size_t index) {
            const OutlineItem& item = items[index];
            if (item.shownWhen.empty())
                return self->addItem(list, item);
            const auto holds = [self](const assets::Condition& condition) { return self->holds(condition); };
            list.addWhen([holds, &item] { return std::ranges::all_of(item.shownWhen, holds); },
                         [self, &item](Form& rows) { self->addItem(rows, item); });
        });
    }

    void addItem(Form& form, const OutlineItem& item) {
        const auto self = shared_from_this();
        const Form::Build addContents = [self, &item](Form& rows) {
            rows.indent();
            self->addItems(rows, item.items);
        };
        if (!item.title.isEmpty())
            return form.addSection(item.title, item.isOpen || holdsMainTexture(item), addContents,
                                   item.isOn ? [self, &item] { return self->holds(*item.isOn); } : Form::Condition());
        if (!item.property)
            return addItems(form, item.items);
        addDecorations(form, *item.property);
        if (item.property->attribute("Histogram") && isFirstHistogram(*item.property)) {
            auto* histogram = new Histogram(m_access, m_preview);
            form.add(histogram);
            form.onRefresh([histogram] { histogram->update(); });
        }
        addPropertyRows(form, m_access, m_preview, *item.property);
        if (!item.items.empty())
            form.addDetails(QObject::tr("Options"), addContents);
    }

    bool isFirstHistogram(const lab::Property& property) const {
        const auto marks = [](const OutlineMatch& row) { return row.property->attribute("Histogram") != nullptr; };
        return std::ranges::find_if(m_indexed->rows, marks)->property == &property;
    }

    bool holds(const assets::Condition& condition) const {
        const passes::ShaderPtr shader = m_access.shader();
        return condition.holds(m_access.material(), shader ? shader.get() : m_indexed->shader.get());
    }

    MaterialAccess m_access;
    Preview& m_preview;
    std::shared_ptr<const IndexedOutline> m_indexed;
};

} // namespace

IndexedOutline::IndexedOutline(passes::ShaderPtr shader, PropertyOutline outline)
    : shader(std::move(shader)), outline(std::move(outline)) {
    listRows(this->outline.items, {}, rows);
}

IndexedOutline::~IndexedOutline() {
    freeElsewhere(std::tuple(std::move(shader), std::move(outline), std::move(rows)));
}

void addOutlineRows(Form& form, const MaterialAccess& access, Preview& preview,
                    std::shared_ptr<const IndexedOutline> outline, const std::function<QString()>& search) {
    const auto rows = std::make_shared<OutlineRows>(access, preview, std::move(outline));
    rows->addAll(form.addPart([search] { return search().isEmpty(); }));
    form.addGroup(search, [rows, search](Form& found) { rows->addMatches(found, search()); });
}

} // namespace sheen::editor
