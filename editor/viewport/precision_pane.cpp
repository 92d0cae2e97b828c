#include "editor/viewport/precision_pane.h"

#include "editor/theme/bars.h"
#include "editor/theme/severity_look.h"
#include "editor/viewport/precision_check.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"
#include "render/compiler/assist/widening.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/source/files.h"

#include <QHeaderView>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sheen::editor {
namespace {

enum LossColumn { LineColumn, CodeColumn, ChangeColumn, WidenColumn, LossColumnCount };

QString briefOf(const pipeline::LossyLine& line) {
    if (line.overflows)
        return QObject::tr("Overflows");
    return QObject::tr("±%1 in %2% of pixels")
        .arg(line.change.largest)
        .arg(100 * line.change.share, 0, 'f', line.change.share < 0.1f ? 1 : 0);
}

/// Each line that the fix changes, as it will be.
QString previewOf(const Fix& fix) {
    const QStringList lines = qt(applyEdits(fix.file->text(), fix.edits)).split('\n');
    QStringList changed{qt(fix.title)};
    for (const Edit& edit : fix.edits) {
        const int line = fix.file->lineAt(edit.begin);
        changed << QString("%1:  %2").arg(QString::number(line), lines.value(line - 1).simplified());
    }
    changed.removeDuplicates();
    return changed.join('\n');
}

} // namespace

PrecisionPane::PrecisionPane(Workspace& workspace, Preview& preview, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_preview(preview),
      m_check(new PrecisionCheck(workspace, preview, this)), m_summary(new ElidedLabel),
      m_emptyState(makeEmptyState({})), m_list(new QTreeWidget), m_stack(new QStackedWidget) {
    setUpList();
    m_stack->addWidget(m_emptyState);
    m_stack->addWidget(m_list);
    // The picture above must not change its size with each measurement.
    m_stack->setFixedHeight(6 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(m_stack);
    connect(m_check, &PrecisionCheck::changed, this, &PrecisionPane::showFindings);
    connect(&workspace, &Workspace::sceneChanged, this, &PrecisionPane::followScene);
    m_check->setWanted(true);
    followScene();
}

QToolBar* PrecisionPane::makeBar() {
    QToolBar* bar = makePanelBar();
    QAction* fold = makeCommand(this, "lossyLines", "chevron-down", tr("List the Lines That Lose Precision"));
    QAction* again = makeCommand(this, "measurePrecision", "reset", tr("Measure Again"));
    connect(fold, &QAction::triggered, this, [this, fold, again] {
        const bool shows = m_stack->isHidden();
        fold->setIcon(theme::icon(shows ? "chevron-down" : "chevron-right"));
        again->setEnabled(shows);
        m_stack->setVisible(shows);
        m_check->setWanted(shows);
    });
    bar->addAction(fold);
    m_summary->setObjectName("precisionSummary");
    m_summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(m_summary);

    connect(again, &QAction::triggered, m_check, &PrecisionCheck::measureAgain);
    m_widenAll = makeCommand(this, "widenAll", {}, tr("Widen All"));
    connect(m_widenAll, &QAction::triggered, this, [this] {
        std::vector<Fix> fixes;
        for (const PrecisionCheck::Finding& finding : m_check->findings()) {
            if (finding.widening)
                fixes.push_back(*finding.widening);
        }
        widen(assist::joinWidenings(fixes));
    });
    bar->addActions({again, m_widenAll});
    bar->addSeparator();
    addComparison(*bar, "wipePrecision", tr("Wipe"), tr("Show the desktop's picture left of a divider"),
                  Comparison::Mode::Wipe);
    addComparison(*bar, "subtractPrecision", tr("Difference"), tr("Show what differs from the desktop's picture"),
                  Comparison::Mode::Difference);
    return bar;
}

void PrecisionPane::addComparison(QToolBar& bar, const char* id, const QString& text, const QString& toolTip,
                                  Comparison::Mode mode) {
    QAction* action = makeCommand(this, id, {}, text);
    action->setToolTip(toolTip);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, mode](bool isOn) {
        m_preview.setComparison(isOn ? std::optional(Comparison{Precision::Desktop, mode}) : std::nullopt);
    });
    connect(&m_preview, &Preview::comparisonChanged, action, [this, action, mode] {
        action->setChecked(m_preview.counterpart() == Counterpart(Precision::Desktop) &&
                           m_preview.comparison()->mode == mode);
    });
    bar.addAction(action);
}

void PrecisionPane::setUpList() {
    m_list->setObjectName("lossyLineList");
    m_list->setAccessibleName(tr("List the Lines That Lose Precision"));
    m_list->setColumnCount(LossColumnCount);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(0);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(CodeColumn, QHeaderView::Stretch);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_list, signal, this, [this](QTreeWidgetItem* item) {
            // A copy, since opening a file may change the list.
            const Location place = m_check->findings()[m_list->indexOfTopLevelItem(item)].line.place;
            m_workspace.notices().requestJump(place);
        });
    }
}

void PrecisionPane::followScene() {
    const bool isPhone = m_workspace.scene().precision != Precision::Desktop;
    // The pane holds the buttons that would end that comparison.
    if (!isPhone && !isHidden() && m_preview.counterpart() == Counterpart(Precision::Desktop))
        m_preview.compareWith({});
    setHidden(!isPhone);
}

QString PrecisionPane::summary() const {
    using enum PrecisionCheck::State;
    const QString count = QString::number(m_check->findings().size()) + (m_check->isCutShort() ? "+" : "");
    switch (m_check->state()) {
    case Off: return tr("Lossy lines");
    case Waiting:
    case Measuring: return tr("Measuring…");
    case Failed: return tr("Not measured");
    case Done: break;
    }
    return tr("Lossy lines: %1, at t = %2").arg(count, QString::number(m_check->time(), 'f', 1));
}

void PrecisionPane::showFindings() {
    const PrecisionCheck::State state = m_check->state();
    const bool isDone = state == PrecisionCheck::State::Done;
    m_summary->setText(summary());
    m_emptyState->setText(state == PrecisionCheck::State::Failed ? qt(m_check->failure())
                          : isDone ? tr("No line of your shaders overflows, or loses enough to see in this picture.")
                                   : QString());
    m_stack->setCurrentIndex(m_check->findings().empty() ? 0 : 1);
    // The lines of the measurement before stay in view, but may have moved.
    m_list->setEnabled(isDone);
    m_widenAll->setEnabled(false);
    if (!isDone)
        return;
    m_list->clear();
    for (const PrecisionCheck::Finding& finding : m_check->findings()) {
        const Location& place = finding.line.place;
        const std::string file = passes::fileBehind(place.file);
        const bool isOwn = m_workspace.shader() && m_workspace.shader()->path == file;
        const QString line = QString::number(place.line);
        auto* item = new QTreeWidgetItem(m_list, {isOwn ? line : qt(fileNameOf(file)) + ':' + line,
                                                  qt(finding.code).simplified(), briefOf(finding.line)});
        item->setIcon(LineColumn, severityIcon(finding.line.overflows ? Severity::Warning : Severity::Note));
        item->setFont(CodeColumn, theme::codeFont());
        item->setForeground(ChangeColumn, theme::colors().mutedText);
        for (const int column : {LineColumn, CodeColumn, ChangeColumn})
            item->setToolTip(column, plainToolTip(qt(toString(pipeline::describe(finding.line)))));
        if (!finding.widening)
            continue;
        auto* button = new QToolButton;
        button->setText(tr("Widen"));
        button->setToolTip(plainToolTip(previewOf(*finding.widening)));
        connect(button, &QToolButton::clicked, this, [this, fix = *finding.widening] { widen({fix}); });
        m_list->setItemWidget(item, WidenColumn, button);
        m_widenAll->setEnabled(true);
    }
}

void PrecisionPane::widen(const std::vector<Fix>& fixes) {
    for (const Fix& fix : fixes) {
        if (!m_workspace.sources().edit(*fix.file, fix.edits))
            return m_workspace.notices().announce(tr("The code has changed since; try again."));
        // With the caret in that file, Undo takes the edit back.
        m_workspace.notices().requestJump({fix.file->path(), fix.file->lineAt(fix.edits.back().begin)});
    }
}

} // namespace sheen::editor
