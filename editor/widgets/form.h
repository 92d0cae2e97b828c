#pragma once

#include "editor/widgets/accessor.h"
#include "editor/widgets/color_picker.h"
#include "editor/widgets/form_row.h"
#include "editor/widgets/number_field.h"
#include "render/compiler/source/enum_names.h"

#include <glm/vec2.hpp>

#include <QHash>
#include <memory>
#include <string>

class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace sheen::editor {

struct Choice {
    QString label;
    float value = 0;
};

/// `smallest`, twice that, and so on up to `largest`.
std::vector<Choice> textureSizes(int smallest, int largest);

/// A column of labelled fields, each bound to a value. refresh() makes them show what their values are now.
class Form : public QWidget {
    Q_OBJECT

public:
    using Build = std::function<void(Form&)>;
    using Condition = std::function<bool()>;

    /// `finishGesture` is called when a drag ends or a value is entered, so that the next change is a new undo step.
    explicit Form(
        std::function<void()> finishGesture = [] {}, QWidget* parent = nullptr);

    void refresh();
    /// Runs `step` now and at each refresh.
    void onRefresh(std::function<void()> step);
    void showWhen(QWidget* widget, Condition condition);
    void finishGesture() const { m_finishGesture(); }

    /// Makes rows added from now on, in nested forms too, line up with rows that have a menu.
    void reserveMenuSpace() { m_menuSpace = true; }
    /// Gives the labels of those rows more room.
    void widenLabels() { m_wideLabels = true; }
    /// Has sections that are built again, here and in nested forms, come back open or folded as they were left.
    /// Long lists come back as high as they were, and so the view stays in its place.
    void rememberFolds();
    /// Has all lists, here and in nested forms, made as they scroll into view. For when there are thousands of rows.
    void pageAllLists() { m_pagesAllLists = true; }
    /// Moves the whole form a little to the right, to show that it belongs to what stands above.
    void indent();

    void add(QWidget* widget);
    FormRow* addRow(FormRow* row);
    FormRow* addRow(const QString& label, QWidget* field) { return addRow(new FormRow(label, field)); }
    void addHeading(const QString& title);
    void addGap(int height);
    /// Hidden while the text is empty.
    QLabel* addNote(std::function<QString()> text);
    QPushButton* addButton(const QString& text, std::function<void()> clicked);
    FormRow* addReadout(const QString& label, std::function<QString()> text);

    FormRow* addNumber(const QString& label, const Accessor<float>& value, NumberRange range = {});
    FormRow* addInteger(const QString& label, const Accessor<int>& value, int minimum, int maximum);
    FormRow* addSlider(const QString& label, const Accessor<float>& value, NumberRange range, float power = 1);
    FormRow* addToggle(const QString& label, const Accessor<bool>& value);
    FormRow* addText(const QString& label, const Accessor<std::string>& value);
    FormRow* addColor(const QString& label, const Accessor<glm::vec4>& value, ColorOptions options = {});
    FormRow* addColor(const QString& label, const Accessor<glm::vec3>& value);
    FormRow* addVector(const QString& label, const Accessor<glm::vec4>& value, int components = 4);
    FormRow* addVector(const QString& label, const Accessor<glm::vec3>& value);
    /// A value that is none of the choices is shown as its number.
    FormRow* addChoice(const QString& label, const Accessor<float>& value, const std::vector<Choice>& choices);
    /// The labels are those of 0, 1, 2 and so on.
    FormRow* addChoice(const QString& label, const Accessor<int>& value, const QStringList& labels);

    template <class Enum>
    FormRow* addEnum(const QString& label, const Accessor<Enum>& value, const QStringList& labels) {
        return addChoice(label, value.template as<int>(), labels);
    }

    template <class Enum, std::size_t size>
    FormRow* addEnum(const QString& label, const Accessor<Enum>& value, const EnumName<Enum> (&names)[size]) {
        std::vector<Choice> choices;
        for (const EnumName<Enum>& row : names)
            choices.push_back({QObject::tr(row.title), static_cast<float>(row.value)});
        return addChoice(label, value.template as<float>(), choices);
    }

    /// A nested form that is built afresh whenever `key` changes. While the key is empty, there is none.
    void addGroup(std::function<QString()> key, Build build);
    /// A nested form that exists only while `condition` holds.
    void addWhen(Condition condition, Build build);
    /// A nested form on a card.
    Form& addCard();
    /// A nested form that is hidden, and not refreshed, unless `condition` holds.
    Form& addPart(Condition condition = [] { return true; });
    /// A heading that folds its contents away. It has a tick while `isOn` holds.
    void addSection(const QString& title, bool open, Build build, Condition isOn = {});
    /// A section for what is seldom needed: it starts folded, and its heading is faint.
    void addDetails(const QString& title, Build build);
    /// Calls `step` for 0 to count - 1, a few milliseconds' worth at a time, so that a long list never holds up typing.
    /// The rows of a very long one are made as they scroll into view.
    void addGradually(std::size_t count, std::function<void(Form&, std::size_t)> step);

    /// Connects any field with setValue(), edited() and finished().
    template <class Field, class T>
    void bind(Field* field, const QString& label, const Accessor<T>& value) {
        connect(field, &Field::edited, this,
                [action = actionFor(label), write = value.write](const T& edited) { write(action, edited); });
        connect(field, &Field::finished, this, &Form::finishGesture);
        onRefresh([field, read = value.read] { field->setValue(read()); });
    }

    void restoreTabOrder();

    static QString actionFor(const QString& label);

private:
    Form* makeNested();
    QToolButton* addFold(const QString& title, const char* role, bool open, Build build);
    using Step = std::function<void(Form&, std::size_t)>;
    void addPages(const QString& list, std::size_t begin, std::size_t end, const std::shared_ptr<Step>& step);

    std::function<void()> m_finishGesture;
    QVBoxLayout* m_layout;
    std::vector<std::function<void()>> m_steps;
    std::shared_ptr<QHash<QString, bool>> m_folds;
    std::shared_ptr<QHash<QString, int>> m_pageHeights;
    QString m_place; ///< The titles of the sections around it.
    bool m_menuSpace = false;
    bool m_wideLabels = false;
    bool m_pagesAllLists = false;
};

} // namespace sheen::editor
