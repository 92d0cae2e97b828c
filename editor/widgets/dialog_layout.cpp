#include "editor/widgets/dialog_layout.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace sheen::editor {

QDialogButtonBox* layOutDialog(QDialog& dialog, Form* form, const QString& verb, std::function<void()> proceed) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* main = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    main->setObjectName("proceed");
    main->setProperty("role", "primary");
    main->setDefault(true);
    QObject::connect(main, &QPushButton::clicked, &dialog, std::move(proceed));
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    form->setFixedWidth(dialog.fontMetrics().height() * 24);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(12, 16, 16, 14);
    layout->setSpacing(14);
    layout->addWidget(form);
    layout->addWidget(buttons);
    return buttons;
}

} // namespace sheen::editor
