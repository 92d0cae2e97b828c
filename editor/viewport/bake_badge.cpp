#include "editor/viewport/bake_badge.h"

#include "editor/preview/bake_watcher.h"
#include "editor/theme/bars.h"
#include "editor/theme/theme.h"

#include <QLabel>

namespace sheen::editor {

BakeBadge::BakeBadge(BakeWatcher& bake, QWidget* parent)
    : QToolBar(parent), m_toggle(makeCommand(this, "stopBake", "pause", tr("Stop or Resume the Bake"))) {
    setObjectName("bakeBadge");
    setProperty("role", "floating");
    setIconSize({16, 16});
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* label = new QLabel;
    label->setContentsMargins(8, 0, 2, 0);
    addWidget(label);
    addAction(m_toggle);
    connect(m_toggle, &QAction::triggered, &bake,
            [&bake] { bake.setStopped(bake.state() != BakeWatcher::State::Stopped); });
    const auto showState = [this, &bake, label] {
        const BakeWatcher::State state = bake.state();
        const bool isStopped = state == BakeWatcher::State::Stopped;
        label->setText((isStopped ? tr("Bake stopped at %1%") : tr("Baking light %1%"))
                           .arg(static_cast<int>(100 * bake.progress())));
        m_toggle->setIcon(theme::icon(isStopped ? "play" : "pause"));
        const bool isShown = isStopped || state == BakeWatcher::State::Baking;
        m_toggle->setEnabled(isShown);
        setVisible(isShown);
    };
    connect(&bake, &BakeWatcher::changed, this, showState);
    showState();
}

} // namespace sheen::editor
