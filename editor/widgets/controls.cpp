#include "editor/widgets/controls.h"

#include "editor/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

#include <algorithm>
#include <tuple>

namespace sheen::editor {
namespace {

/// Each layout around a wrapped label asks for its height again, and QLabel lays the text out every time.
class NoteLabel : public QLabel {
public:
    int heightForWidth(int width) const override {
        constexpr qsizetype mostWidths = 16;
        if (const std::tuple look(text(), font(), contentsMargins(), margin(), indent());
            look != m_look || m_heights.size() > mostWidths) {
            m_look = look;
            m_heights.clear();
        }
        if (!m_heights.contains(width))
            m_heights[width] = QLabel::heightForWidth(width);
        return m_heights[width];
    }

private:
    mutable std::tuple<QString, QFont, QMargins, int, int> m_look;
    mutable QHash<int, int> m_heights;
};

} // namespace

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

ElidedLabel::ElidedLabel(const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect area = contentsRect();
    style()->drawItemText(&painter, area, static_cast<int>(alignment()), palette(), isEnabled(),
                          fontMetrics().elidedText(text(), Qt::ElideRight, area.width()), foregroundRole());
}

QLabel* makeNote(const QString& text) {
    auto* label = new NoteLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", "muted");
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeEmptyState(const QString& text) {
    QLabel* label = makeNote(text);
    label->setObjectName("emptyState");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(16);
    return label;
}

QToolButton* makeIconButton(const QString& icon, const QString& toolTip, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(theme::icon(icon));
    button->setIconSize({16, 16});
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setAutoRaise(true);
    button->setText(text);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    return button;
}

QWidget* makeRule() {
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setStyleSheet("background: rgba(128, 128, 128, 50)");
    return rule;
}

void popUpMenu(QWidget& anchor, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(&anchor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    menu->setMinimumWidth(anchor.width());
    fill(*menu);
    menu->popup(anchor.mapToGlobal(QPoint(0, anchor.height())));
}

void attachMenu(QToolButton& button, std::function<void(QMenu&)> fill) {
    QObject::connect(&button, &QToolButton::clicked, &button,
                     [&button, fill = std::move(fill)] { popUpMenu(button, fill); });
}

QLineEdit* makeSearchField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName("searchField");
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    // Qt's own clear button searches the desktop's icon themes, which slows the launch.
    QAction* clear = field->addAction(theme::icon("close", &theme::Colors::mutedText), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, field, [field] {
        field->selectAll();
        field->del();
    });
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    field->addAction(theme::icon("search", &theme::Colors::mutedText), QLineEdit::LeadingPosition);
    return field;
}

QScrollArea* makeScrollArea(QWidget* content) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 4, 6, 8);
    layout->addWidget(content);
    layout->addStretch(1);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(page);
    // With the opaque background that the area gives it, scrolling moves the pixels and paints only the new strip.
    page->setAttribute(Qt::WA_StaticContents);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QBoxLayout* makeToolRow() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 5, 6, 4);
    row->setSpacing(4);
    return row;
}

bool matchesSearch(const QString& text, const QString& query) {
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace sheen::editor
