#include "editor/text/difference.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QVBoxLayout>
#include <dtl/dtl.hpp>

namespace sheen::editor {
namespace {

std::vector<QString> linesIn(const QString& text) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    const QStringList lines = text.split(lineEnd);
    return {lines.begin(), lines.end()};
}

/// Each with its line end.
std::vector<std::string_view> wholeLinesIn(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

} // namespace

std::vector<Edit> lineEditsBetween(std::string_view before, std::string_view after) {
    dtl::Diff<std::string_view> diff(wholeLinesIn(before), wholeLinesIn(after));
    diff.compose();
    std::vector<Edit> edits;
    std::uint32_t offset = 0;
    for (const auto& [line, step] : diff.getSes().getSequence()) {
        if (step.type != dtl::SES_COMMON && (edits.empty() || edits.back().end != offset))
            edits.push_back({offset, offset, {}});
        if (step.type == dtl::SES_ADD)
            edits.back().text += line;
        else
            offset += static_cast<std::uint32_t>(line.size());
        if (step.type == dtl::SES_DELETE)
            edits.back().end = offset;
    }
    return edits;
}

QStringList differingLines(const QString& before, const QString& after) {
    constexpr int context = 2;
    dtl::Diff<QString> diff(linesIn(before), linesIn(after));
    diff.compose();
    const auto script = diff.getSes().getSequence();
    const auto isChange = [](const auto& step) { return step.second.type != dtl::SES_COMMON; };

    QStringList lines;
    bool follows = false;
    int line = 1;
    for (auto step = script.begin(); step != script.end(); ++step) {
        const bool isNear = std::any_of(step - std::min<std::ptrdiff_t>(context, step - script.begin()),
                                        step + std::min<std::ptrdiff_t>(context + 1, script.end() - step), isChange);
        if (isNear && !follows)
            lines << "@ " + QObject::tr("Line %1").arg(line);
        if (isNear)
            lines << (!isChange(*step) ? "  " : step->second.type == dtl::SES_ADD ? "+ " : "- ") + step->first;
        follows = isNear;
        line += step->second.type != dtl::SES_DELETE;
    }
    return lines;
}

void showDifference(QWidget* parent, const QString& fileName, const QString& onDisk, const QString& mine) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("difference");
    dialog->setWindowTitle(QObject::tr("Difference in %1").arg(fileName));

    const QStringList lines = differingLines(onDisk, mine);
    auto* view = new QPlainTextEdit(lines.isEmpty() ? QObject::tr("No line differs.") : lines.join('\n'));
    view->setReadOnly(true);
    view->setFont(theme::codeFont());
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    QList<QTextEdit::ExtraSelection> tints;
    for (QTextBlock block = view->document()->begin(); block.isValid(); block = block.next()) {
        const theme::Colors& colors = theme::colors();
        const QString sign = block.text().left(1);
        if (sign != "+" && sign != "-" && sign != "@")
            continue;
        QTextEdit::ExtraSelection tint{QTextCursor(block), {}};
        tint.format.setProperty(QTextFormat::FullWidthSelection, true);
        tint.format.setBackground(sign == "@" ? colors.raised
                                              : faded(sign == "+" ? colors.success : colors.error, 0.22));
        tints << tint;
    }
    view->setExtraSelections(tints);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(makeNote(QObject::tr("Lines with - are only on disk. Lines with + are only in your version.")));
    column->addWidget(view, 1);
    column->addWidget(buttons);
    dialog->resize(760, 480);
    dialog->show();
}

} // namespace sheen::editor
