#include "app/window/palette.h"

#include "app/window/languages.h"
#include "editor/widgets/quick_pick.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace sheen::app {
namespace {

void collectCommands(const QList<QAction*>& actions, const QString& place, const QString& englishPlace,
                     std::vector<editor::QuickPick::Entry>& entries) {
    // Chinese menus carry their mnemonic in brackets after the word.
    static const QRegularExpression mnemonic(R"(\(&.\)|&(?!&))");
    for (QAction* action : actions) {
        const QString text = place + action->text().remove(mnemonic);
        const QString english = englishPlace + englishOf(action->text()).remove(mnemonic);
        if (action->menu()) {
            emit action->menu()->aboutToShow();
            collectCommands(action->menu()->actions(), text + " › ", english + " › ", entries);
        } else if (!action->isSeparator() && action->isEnabled() && action->isVisible()) {
            entries.push_back({action->icon(), text, action->shortcut().toString(QKeySequence::NativeText),
                               [action] { action->trigger(); }, english});
        }
    }
}

} // namespace

void showPalette(QWidget& window, const QMenuBar& menus) {
    std::vector<editor::QuickPick::Entry> entries;
    collectCommands(menus.actions(), {}, {}, entries);
    editor::QuickPick::popUp(window, QObject::tr("Type a command"), std::move(entries));
}

} // namespace sheen::app
