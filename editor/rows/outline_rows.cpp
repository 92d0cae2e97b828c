#include "editor/rows/outline_rows.h"

#include "editor/rows/property_label.h"
#include "editor/rows/property_rows.h"
#include "editor/widgets/controls.h"

#include <algorithm>
#include <memory>

namespace sheen::editor {
namespace {

struct OutlineMatch {
    QString place; ///< The titles of the sections around it.
    const lab::Property* property = nullptr;
};

void findInOutline(const PropertyOutline& outline, const QString& place, const QString& query,
                   std::vector<OutlineMatch>& matches) {
    for (const OutlineItem& item : outline) {
        const QString title = item.title.isEmpty() ? propertyLabel(*item.property) : item.title;
        if (item.title.isEmpty() && matchesSearch(place + ' ' + title + ' ' + qt(item.property->name), query))
            matches.push_back({place, item.property});
        if (!item.items.empty())
            findInOutline(item.items, place.isEmpty() ? title : place + " › " + title, query, matches);
    }
}

bool holdsMainTexture(const OutlineItem& section) {
    return std::ranges::any_of(
        section.items, [](const OutlineItem& item) { return item.property && item.property->name == "_MainTex"; });
}

/// Shared by the forms that it builds, for which it keeps the outline and its shader alive.
class OutlineRows : public std::enable_shared_from_this<OutlineRows> {
public:
    OutlineRows(const MaterialAccess& access, Preview& preview, PropertyOutline outline)
        : m_access(access), m_preview(preview), m_shader(access.shader()), m_outline(std::move(outline)) {}

    void addAll(Form& form) { addItems(form, m_outline); }

    void addMatches(Form& form, const QString& query) {
        constexpr std::size_t mostRows = 60;
        std::vector<OutlineMatch> matches;
        findInOutline(m_outline, {}, query, matches);
        const std::size_t count = matches.size();
        matches.resize(std::min(count, mostRows));
        form.addNote([count, shown = matches.size()] {
            if (count == 0)
                return QObject::tr("No property matches the search.");
            return count > shown ? QObject::tr("The first %1 of %2 matches").arg(shown).arg(count) : QString();
        });
        form.addGradually(matches.size(), [self = shared_from_this(), matches](Form& list, std::size_t index) {
            const OutlineMatch& match = matches[index];
            if (!match.place.isEmpty() && (index == 0 || matches[index - 1].place != match.place))
                list.addHeading(match.place);
            addPropertyRows(list, self->m_access, self->m_preview, *match.property);
        });
    }

private:
    void addItems(Form& form, const PropertyOutline& items) {
        form.addGradually(items.size(), [self = shared_from_this(), &items](Form& list, std::size_t index) {
            const OutlineItem& item = items[index];
            const std::optional<ShowCondition> condition =
                item.property ? showConditionOf(*item.property) : std::nullopt;
            if (condition)
                list.addWhen([self, condition] { return self->holds(*condition); },
                             [self, &item](Form& rows) { self->addItem(rows, item); });
            else
                self->addItem(list, item);
        });
    }

    void addItem(Form& form, const OutlineItem& item) {
        const Form::Build addContents = [self = shared_from_this(), &item](Form& rows) {
            rows.indent();
            self->addItems(rows, item.items);
        };
        if (!item.title.isEmpty())
            return form.addSection(item.title, holdsMainTexture(item), addContents);
        addDecorations(form, *item.property);
        addPropertyRows(form, m_access, m_preview, *item.property);
        if (!item.items.empty())
            form.addDetails(QObject::tr("Options"), addContents);
    }

    std::optional<float> numberOf(const QString& operand) const {
        bool isNumber = false;
        if (const float number = operand.toFloat(&isNumber); isNumber)
            return number;
        const lab::Property* property = m_shader->property(operand.toStdString());
        if (!property)
            return std::nullopt;
        const assets::Value value = assets::valueOf(m_access.material(), m_access.current(*property));
        const float* number = std::get_if<float>(&value);
        return number ? std::optional(*number) : std::nullopt;
    }

    /// What cannot be judged is shown.
    bool holds(const ShowCondition& condition) const {
        const std::optional<float> left = numberOf(condition.left);
        const std::optional<float> right = numberOf(condition.right);
        if (!left || !right)
            return true;
        if (condition.comparison == "<")
            return *left < *right;
        if (condition.comparison == ">")
            return *left > *right;
        return (*left == *right) == (condition.comparison == "==");
    }

    MaterialAccess m_access;
    Preview& m_preview;
    passes::ShaderPtr m_shader;
    PropertyOutline m_outline;
};

} // namespace

void addOutlineRows(Form& form, const MaterialAccess& access, Preview& preview, PropertyOutline outline,
                    const std::function<QString()>& search) {
    const auto rows = std::make_shared<OutlineRows>(access, preview, std::move(outline));
    form.widenLabels();
    rows->addAll(form.addPart([search] { return search().isEmpty(); }));
    form.addGroup(search, [rows, search](Form& found) { rows->addMatches(found, search()); });
}

} // namespace sheen::editor
