#include "tests/editor/form_driver.h"

#include "editor/widgets/color_picker.h"
#include "editor/widgets/menu_field.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

#include <algorithm>

namespace sheen::test {
namespace {

void replaceFieldText(QLineEdit& field, const QString& text) {
    field.setFocus();
    // X activates a new window in its own time, and until then leaving a field does not commit it.
    if (!field.hasFocus())
        field.activateWindow();
    QVERIFY(FormDriver::waitFor([&] { return field.hasFocus(); }));
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
}

} // namespace

void FormDriver::enter(const QString& row, const QString& text, const QString& axis) const {
    auto& field = within(row).get<QLineEdit>(axis);
    replaceFieldText(field, text);
    // In a dialog, Enter would also press the main button.
    QTest::keyClick(&field, field.window()->isModal() ? Qt::Key_Tab : Qt::Key_Return);
    field.clearFocus();
}

void FormDriver::choose(const QString& row, const QString& entry) const {
    auto& box = within(row).get<QComboBox>();
    QTest::keyClick(&box, Qt::Key_Space);
    if (qobject_cast<editor::MenuField*>(&box))
        return pick(entry);
    QVERIFY2(box.findText(entry) >= 0, qPrintable(entry));
    box.view()->setCurrentIndex(box.model()->index(box.findText(entry), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

QString FormDriver::text(const QString& row) const {
    const FormDriver fields = within(row);
    const auto* box = fields.shown<QComboBox>();
    return box ? box->currentText() : fields.get<QLineEdit>().text();
}

void FormDriver::click(const QString& name) const {
    auto* button = qobject_cast<QAbstractButton*>(&get(name));
    if (!button)
        button = &within(name).get<QAbstractButton>();
    QVERIFY2(button->isEnabled(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
}

QWidget& FormDriver::pickColor(const QString& row, const QString& hex) const {
    if (!shown<editor::ColorPicker>())
        click(row);
    auto& field = get<QLineEdit>("hex");
    replaceFieldText(field, hex);
    QTest::keyClick(&field, Qt::Key_Return);
    return get<editor::ColorPicker>();
}

void FormDriver::search(const QString& text) const {
    replaceFieldText(get<QLineEdit>("searchField"), text);
}

bool FormDriver::says(const QString& text) const {
    return std::ranges::any_of(m_root.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
}

void FormDriver::pick(const QString& entry) {
    const auto openMenu = [] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); };
    QVERIFY2(waitFor(openMenu), qPrintable(entry));
    QMenu* menu = openMenu();
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, entry, &QAction::text);
    if (found == actions.end() || !(*found)->isEnabled()) {
        menu->close();
        QFAIL(qPrintable("The menu does not offer " + entry));
    }
    menu->setActiveAction(*found);
    if (!(*found)->menu())
        QTest::keyClick(menu, Qt::Key_Return);
}

void FormDriver::clickEntry(editor::EntryList& list, int row) {
    const QModelIndex index = list.model()->index(row, 0);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
}

void FormDriver::tickEntry(editor::EntryList& list, int row) {
    const QRect area = list.visualRect(list.model()->index(row, 0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {area.left() + 12, area.center().y()});
}

void FormDriver::drop(QWidget& widget, const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter(widget.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &enter);
    QDropEvent dropped(widget.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &dropped);
}

std::string writePicture(const std::string& path, const QColor& color, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(color);
    QDir().mkpath(QFileInfo(QString::fromStdString(path)).path());
    image.save(QString::fromStdString(path));
    return path;
}

} // namespace sheen::test
