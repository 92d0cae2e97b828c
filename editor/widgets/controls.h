#pragma once

#include <QLabel>

#include <functional>
#include <string>

class QBoxLayout;
class QLineEdit;
class QMenu;
class QScrollArea;
class QToolButton;

// The small pieces that panels are made of.
namespace sheen::editor {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// Text for a menu, a button or a check box, in which '&' would otherwise mark a shortcut.
QString withoutMnemonics(QString text);

/// One line of plain text that ends in an ellipsis where there is no room for it.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Wrapping plain text in the theme's muted colour.
QLabel* makeNote(const QString& text = {});

/// What a panel shows while it has nothing to show.
QLabel* makeEmptyState(const QString& text);

/// A flat button, named after its icon.
QToolButton* makeIconButton(const QString& icon, const QString& toolTip, const QString& text = {});

/// A thin line between two parts of a panel.
QWidget* makeRule();

void popUpMenu(QWidget& anchor, const std::function<void(QMenu&)>& fill);

/// Makes the button open a menu, which `fill` writes afresh each time.
void attachMenu(QToolButton& button, std::function<void(QMenu&)> fill);

QLineEdit* makeSearchField(const QString& placeholder);

/// Scrolls up and down only, and keeps `content` at the top.
QScrollArea* makeScrollArea(QWidget* content);

/// A row of controls along the top of a panel.
QBoxLayout* makeToolRow();

/// Whether each word of `query` is somewhere in `text`, whatever the case.
bool matchesSearch(const QString& text, const QString& query);

} // namespace sheen::editor
