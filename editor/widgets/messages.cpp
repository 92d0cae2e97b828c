#include "editor/widgets/messages.h"

#include "editor/widgets/controls.h"

#include <QMessageBox>
#include <QPushButton>

namespace sheen::editor {
namespace {

QMessageBox* makeMessageBox(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

} // namespace

void showWarnings(QWidget* parent, const QString& outcome, const Diagnostics& warnings) {
    constexpr std::size_t shownAtOnce = 6;
    QString text = outcome;
    QStringList all;
    for (const Diagnostic& warning : warnings) {
        if (static_cast<std::size_t>(all.size()) < shownAtOnce)
            text += "\n\n• " + qt(warning.message);
        all << qt(toString(warning));
    }
    QMessageBox* box = makeMessageBox(parent, text);
    if (warnings.size() > shownAtOnce)
        box->setDetailedText(all.join('\n'));
    box->open();
}

void confirm(QWidget* parent, const QString& question, const QString& verb, std::function<void()> confirmed) {
    QMessageBox* box = makeMessageBox(parent, question);
    QObject::connect(box->addButton(verb, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     std::move(confirmed));
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

} // namespace sheen::editor
