#pragma once

#include "editor/widgets/entry_list.h"
#include "editor/widgets/form_row.h"

#include <QTest>

#include <stdexcept>

namespace sheen::test {

/// Works the fields of a panel or dialog with mouse and key events. Asking for what never appears throws.
class FormDriver {
public:
    explicit FormDriver(QWidget& root) : m_root(root) {}

    /// The first visible widget of that type, and of that name if one is given. Null if there is none now.
    template <class T = QWidget>
    T* shown(const QString& name = {}) const {
        for (T* widget : m_root.findChildren<T*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }
    /// The same, once it is there: long forms are built a slice at a time.
    template <class T = QWidget>
    T& get(const QString& name = {}) const {
        if (!waitFor([&] { return shown<T>(name) != nullptr; }))
            throw std::runtime_error(std::string("No ") + T::staticMetaObject.className() + ' ' + name.toStdString());
        // Lets the layouts place it.
        QCoreApplication::processEvents();
        return *shown<T>(name);
    }

    /// A row is named after its property, else its label.
    editor::FormRow& row(const QString& name) const { return get<editor::FormRow>(name); }
    FormDriver within(const QString& name) const { return FormDriver(get(name)); }

    /// Types into the row's text or number field, or that axis of its vector, and presses Enter.
    void enter(const QString& row, const QString& text, const QString& axis = {}) const;
    /// Picks an entry of the row's combo box or menu.
    void choose(const QString& row, const QString& entry) const;
    /// What the row's combo box, else its text field, shows.
    QString text(const QString& row) const;
    /// Clicks the button of that name, or the one in the row of that name.
    void click(const QString& name) const;
    /// Picks colours in the row's picker by their hexadecimal code, and leaves the picker open.
    QWidget& pickColor(const QString& row, const QString& hex) const;
    void search(const QString& text) const;
    /// Whether a visible label holds the text.
    bool says(const QString& text) const;

    /// Clicks the entry of the open menu.
    static void pick(const QString& entry);
    static void clickEntry(editor::EntryList& list, int row);
    static void tickEntry(editor::EntryList& list, int row);
    /// Drags a file onto the widget.
    static void drop(QWidget& widget, const std::string& path);

    template <class Condition>
    [[nodiscard]] static bool waitFor(Condition condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

private:
    QWidget& m_root;
};

/// Writes a PNG of one colour.
std::string writePicture(const std::string& path, const QColor& color, QSize size = {4, 4});

} // namespace sheen::test
