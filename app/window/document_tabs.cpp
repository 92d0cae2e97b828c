#include "app/window/document_tabs.h"

#include "editor/commands/asset_icons.h"
#include "editor/commands/preset_text.h"
#include "editor/document/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"
#include "render/compiler/source/files.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>

namespace sheen::app {
namespace {

QIcon iconOfInput(const std::string& input) {
    return editor::theme::icon(assets::isPresetInput(input)                       ? "gallery"
                               : assets::formatOf(input) == assets::Format::Scene ? "sky"
                                                                                  : editor::iconOfFile(input),
                               &editor::theme::Colors::mutedText);
}

} // namespace

QString titleOf(const editor::Document& document) {
    const std::string& input = document.input();
    if (assets::isPresetInput(input))
        return assets::findPreset(input)
            .map([](const assets::Preset& preset) { return editor::presetText(preset.title); })
            .value_or(editor::qt(input));
    return editor::qt(fileNameOf(input));
}

DocumentTabs::DocumentTabs(editor::Workspace& workspace) : m_workspace(workspace) {
    setObjectName("documents");
    setAccessibleName(tr("Documents"));
    setProperty("role", "documents");
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setElideMode(Qt::ElideNone);
    setIconSize({14, 14});
    setFocusPolicy(Qt::NoFocus);

    connect(this, &QTabBar::currentChanged, this,
            [this](int tab) { m_workspace.notices().requestOpen(std::string(m_workspace.documents()[tab]->input())); });
    connect(this, &QTabBar::tabMoved, &workspace, &editor::Workspace::move);
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int tab) { emit closeRequested({m_workspace.documents()[tab]}); });
    connect(&workspace, &editor::Workspace::documentsChanged, this, &DocumentTabs::listDocuments);
    connect(&workspace, &editor::Workspace::switched, this, &DocumentTabs::listDocuments);
    connect(&workspace, &editor::Workspace::documentTouched, this, &DocumentTabs::describe);
    for (const auto signal : {&editor::SourceDocuments::textChanged, &editor::SourceDocuments::stateChanged})
        connect(&workspace.sources(), signal, this, [this] {
            for (const editor::Document* document : m_workspace.documents())
                describe(document);
        });
}

void DocumentTabs::listDocuments() {
    const std::vector<editor::Document*> documents = m_workspace.documents();
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(documents))
        removeTab(count() - 1);
    while (count() < std::ssize(documents))
        addTab({});
    for (int tab = 0; tab < count(); ++tab) {
        const std::string& input = documents[tab]->input();
        setTabIcon(tab, iconOfInput(input));
        setTabToolTip(tab,
                      isFile(input) ? editor::plainToolTip(QDir::toNativeSeparators(editor::qt(input))) : QString());
        describe(documents[tab]);
        if (documents[tab] == &m_workspace.document())
            setCurrentIndex(tab);
    }
}

void DocumentTabs::describe(const editor::Document* document) {
    const std::vector<editor::Document*> documents = m_workspace.documents();
    const auto tab = static_cast<int>(std::ranges::find(documents, document) - documents.begin());
    if (tab >= std::min<int>(count(), std::ssize(documents)))
        return;
    QString title = titleOf(*document);
    if (std::ranges::count(documents, title, [](const editor::Document* other) { return titleOf(*other); }) > 1)
        title = editor::qt(fileNameOf(folderOf(document->input()))) + '/' + title;
    title = editor::withoutMnemonics(title) + (document->hasUnsavedWork() ? " •" : "");
    if (tabText(tab) != title)
        setTabText(tab, title);
}

void DocumentTabs::cycle(int step) {
    if (count() > 0)
        setCurrentIndex((currentIndex() + step + count()) % count());
}

void DocumentTabs::mouseReleaseEvent(QMouseEvent* event) {
    if (const int tab = tabAt(event->pos()); event->button() == Qt::MiddleButton && tab >= 0)
        emit tabCloseRequested(tab);
    else
        QTabBar::mouseReleaseEvent(event);
}

void DocumentTabs::contextMenuEvent(QContextMenuEvent* event) {
    const int tab = tabAt(event->pos());
    if (tab < 0)
        return;
    editor::Document* document = m_workspace.documents()[tab];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addClosing = [&](const QString& text, auto isKept) {
        menu->addAction(text, document, [this, isKept] {
            std::vector<editor::Document*> documents = m_workspace.documents();
            std::erase_if(documents, isKept);
            emit closeRequested(documents);
        });
    };
    addClosing(tr("Close"), [document](const editor::Document* other) { return other != document; });
    addClosing(tr("Close the Others"), [document](const editor::Document* other) { return other == document; });
    addClosing(tr("Close All That Are Saved"), [](const editor::Document* other) { return other->hasUnsavedWork(); });
    menu->addSeparator();
    menu->addAction(tr("Copy Path"), [path = QDir::toNativeSeparators(editor::qt(document->input()))] {
        QGuiApplication::clipboard()->setText(path);
    });
    menu->popup(event->globalPos());
}

} // namespace sheen::app
