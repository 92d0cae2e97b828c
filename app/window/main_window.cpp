#include "app/window/main_window.h"

#include "app/window/closing.h"
#include "app/window/conflict_bar.h"
#include "app/window/cost_view.h"
#include "app/window/debugger.h"
#include "app/window/document_tabs.h"
#include "app/window/menus.h"
#include "app/window/opening_card.h"
#include "app/window/panels.h"
#include "app/window/prompts.h"
#include "app/window/recent_files.h"
#include "app/window/status_line.h"
#include "app/window/tab_memory.h"
#include "editor/assist/code_assistant.h"
#include "editor/code/code_panel.h"
#include "editor/commands/dropped_texture.h"
#include "editor/document/source_documents.h"
#include "editor/generated/generated_panel.h"
#include "editor/problems/problems_panel.h"
#include "editor/search/search_panel.h"
#include "editor/theme/bars.h"
#include "editor/theme/theme.h"
#include "editor/viewport/mesh_choice.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "editor/widgets/deferred_panel.h"
#include "editor/widgets/pending_text.h"
#include "render/assets/base/formats.h"
#include "render/assets/presets.h"
#include "render/compiler/assist/lint.h"
#include "render/compiler/source/files.h"
#include "render/os/user_folders.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QSettings>
#include <QVBoxLayout>

#include <algorithm>

namespace sheen::app {
namespace {

constexpr const char* firstPreset = "preset:fresnel-cubemap";

QString recoveryRoot() {
    return QString::fromStdString(os::dataFolder() + "/recovery");
}

std::string resolved(const std::string& input) {
    return assets::isPresetInput(input) ? input : absolutePath(input);
}

bool isWorkspaceInput(const std::string& input) {
    using enum assets::AssetKind;
    const assets::AssetKind kind = assets::assetKindOf(input);
    return assets::isPresetInput(input) || (isFile(input) && (assets::loadsAsShader(input) || kind == Material ||
                                                              kind == Other || scene::isWholeScene(input)));
}

} // namespace

MainWindow::MainWindow(const passes::LibraryOptions& options, const std::optional<Inputs>& comingInputs)
    : m_session(options), m_workspace(m_session), m_opener(m_workspace), m_preview(m_workspace),
      m_saver(m_workspace, savePromptsFor(*this)), m_recovery(m_workspace, recoveryRoot()), m_docks(*this),
      m_code(new editor::CodePanel(m_workspace)),
      m_assistant(std::make_unique<editor::CodeAssistant>(m_workspace, m_preview)),
      m_problems(new editor::ProblemsPanel),
      m_generated(new editor::DeferredPanel([this] { return makeGeneratedPanel(); })),
      m_search(new editor::SearchPanel(m_workspace)), m_viewport(new editor::ViewportPanel(m_workspace, m_preview)),
      m_tabs(new DocumentTabs(m_workspace)), m_tabMemory(std::make_unique<TabMemory>(m_workspace, *m_code)) {
    connect(m_code, &editor::CodePanel::editorAdded, m_assistant.get(), &editor::CodeAssistant::attach);
    connect(&m_preview, &editor::Preview::drawingChanged, &m_recovery, &editor::Recovery::setDrawing);
    // After a crash, nothing is drawn before its cause is known.
    if (comingInputs && editor::Recovery::findAbandoned(recoveryRoot()).empty()) {
        const std::string input = firstInput(*comingInputs);
        m_recovery.expect(input);
        // That would load a large scene twice more.
        if (!assets::isUnityHierarchy(input))
            m_preview.warmUp(input);
        // Loaded by the time that the window shows, which is then laid out and painted once.
        m_isOpening = isWorkspaceInput(input);
        if (m_isOpening)
            m_opener.open(input);
    }
    setWindowIcon(QIcon(":/icons/sheen.png"));
    setAcceptDrops(true);
    setCentralWidget(makeCentre());
    m_docks.add("code", tr("Code"), m_code, DockLayout::Place::Code, m_code->tabRow());
    m_docks.add("problems", tr("Problems"), m_problems, DockLayout::Place::UnderCode);
    m_generated->followDock(*m_docks.add("generated", tr("Generated Code"), m_generated, DockLayout::Place::UnderCode));
    m_code->setZoom(QSettings().value("codeZoom").toInt());
    m_code->setWrapsLines(QSettings().value("wrapLines", true).toBool());
    m_menus = new Menus(*this);
    addPanels(*this);
    addDebugger(*this);
    addCostView(*this);
    m_docks.add("search", tr("Search"), m_search, DockLayout::Place::UnderCode);
    m_menus->listPanels();
    setStatusBar(new StatusLine(*this));
    followWorkspace();
    if (qApp->styleSheet().isEmpty())
        editor::theme::apply(editor::theme::mode());
    m_docks.restore();
    showTitle();
}

MainWindow::~MainWindow() {
    m_session.disconnect();
    m_workspace.disconnect();
    m_preview.disconnect();
    m_views.flush();
    m_tabMemory.reset();
    delete menuWidget();
    m_workspace.sources().closeAll();
    // The panels refer to the members, and as children they would be deleted only after those.
    delete statusBar();
    delete takeCentralWidget();
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        delete dock->widget();
}

QWidget* MainWindow::makeCentre() {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ConflictBar(m_workspace));
    column->addWidget(m_viewport, 1);
    new OpeningCard(m_opener, m_session.notices(), m_viewport->viewport());
    return centre;
}

editor::Panel* MainWindow::makeGeneratedPanel() {
    auto* panel = new editor::GeneratedPanel(m_workspace);
    const auto followCaret = [this, panel] { panel->setSourceLine(m_code->caretLine()); };
    followCaret();
    connect(m_code, &editor::CodePanel::caretMoved, panel, followCaret);
    connect(panel, &editor::GeneratedPanel::originChanged, m_code, &editor::CodePanel::showLinkedLine);
    return panel;
}

void MainWindow::followWorkspace() {
    using editor::Workspace;
    connect(&m_workspace, &Workspace::switched, this, [this] {
        const bool hasCrashed = !m_crashedInput.empty() && m_workspace.input() == m_crashedInput;
        m_preview.setPaused(hasCrashed);
        if (hasCrashed)
            m_crashedInput.clear();
    });
    connect(&m_workspace, &Workspace::aboutToSwitch, this, [this] { editor::commitPendingText(*this); });
    for (const auto signal : {&Workspace::switched, &Workspace::saved})
        connect(&m_workspace, signal, this, [this] { addRecentFile(m_workspace.input()); });
    connect(m_tabs, &DocumentTabs::closeRequested, this, &MainWindow::closeDocuments);
    connect(&m_workspace, &Workspace::sourcesChanged, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::documentTouched, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::documentsChanged, this, &MainWindow::showTitle);
    connect(&m_session, &editor::Session::filesChanged, this, &MainWindow::showTitle);
    connect(&m_workspace.sources(), &editor::SourceDocuments::stateChanged, this, &MainWindow::showTitle);
    connect(&m_workspace.shaders(), &editor::ShaderSet::diagnosticsChanged, this, &MainWindow::showProblems);
    connect(&m_preview, &editor::Preview::diagnosticsChanged, this, &MainWindow::showProblems);
    connect(m_assistant.get(), &editor::CodeAssistant::lintChanged, this, &MainWindow::showProblems);
    connect(m_problems, &editor::ProblemsPanel::fixRequested, m_assistant.get(), &editor::CodeAssistant::applyFix);
    connect(&m_opener, &editor::Opener::aboutToOpen, this, [this] {
        editor::commitPendingText(*this);
        // A dialog that came up during the load is about the work that is open now.
        if (const QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog != m_dialogAtOpening)
            m_opener.holdBack();
    });
    connect(&m_opener, &editor::Opener::inputChanged, this, [this] {
        if (!m_opener.input().empty())
            m_dialogAtOpening = QApplication::activeModalWidget();
    });
    connect(&m_workspace.notices(), &editor::Notices::openRequested, this, &MainWindow::open);
    connect(&m_workspace.notices(), &editor::Notices::failed, this,
            [this](const Diagnostic& error) { showFailure(*this, error); });
    connect(m_problems, &editor::ProblemsPanel::chosen, &m_workspace.notices(), &editor::Notices::requestJump);
    connect(&m_workspace.notices(), &editor::Notices::jumpRequested, this, [this](const Location& location) {
        DockLayout::reveal(*static_cast<QDockWidget*>(m_code->parentWidget()));
        m_code->jumpTo(location);
    });
    connect(m_code, &editor::CodePanel::closeRequested, this,
            [this](editor::SourceDocument* document) { closeSource(*document); });
}

std::string MainWindow::firstInput(const Inputs& inputs) const {
    const auto given = std::find_if(inputs.rbegin(), inputs.rend(), isWorkspaceInput);
    if (given != inputs.rend())
        return resolved(*given);
    if (!m_tabMemory->lastShown().empty())
        return m_tabMemory->lastShown();
    const std::string last = recentFiles().value(0).toStdString();
    return isFile(last) ? last : firstPreset;
}

void MainWindow::start(const Inputs& inputs) {
    m_tabMemory->restore();
    const bool wasOpening = std::exchange(m_isOpening, false);
    const bool isRecovered = !wasOpening && recover();
    for (const std::string& input : inputs) {
        if (isWorkspaceInput(input))
            m_workspace.list(resolved(input));
    }
    // Taking the loaded input now sends for its frame before the window's first paint.
    if (wasOpening)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::User);
    else if (!isRecovered || std::ranges::any_of(inputs, isWorkspaceInput))
        open(inputs.empty() && isWorkspaceInput(m_crashedInput) ? m_crashedInput : firstInput(inputs));
    for (const std::string& input : inputs) {
        if (!isWorkspaceInput(input))
            open(input);
    }
}

bool MainWindow::recover() {
    bool isRecovered = false;
    for (editor::AbandonedWork& work : editor::Recovery::findAbandoned(recoveryRoot())) {
        if (work.diedWhileDrawing && m_crashedInput.empty())
            m_crashedInput = work.input;
        if (!work.hasEdits()) {
            work.discard();
            continue;
        }
        // Another copy may hold other edits to the same files, so it waits for the next start.
        if (isRecovered)
            continue;
        QStringList names;
        for (const editor::AbandonedWork::Edited& edited : work.documents)
            names << QString::fromStdString(isEmbedded(edited.input) ? fileNameOf(edited.input) : edited.input);
        const QString detail =
            tr("%1, last edited %2").arg(names.join('\n'), QLocale().toString(work.written, QLocale::ShortFormat));
        const int answer = askToChoose(*this, tr("Sheen ended with unsaved edits. Bring them back?"), detail,
                                       {tr("Restore"), tr("Discard"), tr("Ask Next Time")});
        isRecovered = answer == 0;
        if (isRecovered)
            m_recovery.restore(std::move(work));
        else if (answer == 1)
            work.discard();
    }
    return isRecovered;
}

void MainWindow::openAll(const Inputs& inputs) {
    for (const std::string& input : inputs) {
        if (isWorkspaceInput(input))
            m_workspace.list(resolved(input));
        else
            open(input);
    }
    if (std::ranges::any_of(inputs, isWorkspaceInput))
        open(firstInput(inputs));
}

void MainWindow::drop(const std::string& input) {
    if (assets::assetKindOf(input) == assets::AssetKind::Model && !m_workspace.scene().objects.empty() &&
        !m_workspace.isImported())
        m_viewport->meshChoice().useMesh(absolutePath(input));
    else if (assets::assetKindOf(input) == assets::AssetKind::Texture && m_workspace.material())
        editor::useDroppedTexture(m_workspace, absolutePath(input));
    else
        open(input);
}

void MainWindow::open(const std::string& input, const std::string& focus) {
    const std::string path = resolved(input);
    if (std::ranges::any_of(m_pathHandlers, [&](const auto& opener) { return opener(QString::fromStdString(path)); }))
        return;
    if (assets::assetKindOf(path) == assets::AssetKind::Include)
        m_code->openFile(path);
    else
        m_opener.open(path, focus);
}

void MainWindow::restart() {
    m_wantsRestart = close();
}

void MainWindow::showGeneratedCode() {
    raiseUnderCode(*m_generated);
}

editor::SearchPanel& MainWindow::showSearch() {
    raiseUnderCode(*m_search);
    return *m_search;
}

void MainWindow::raiseUnderCode(QWidget& panel) {
    auto* dock = static_cast<QDockWidget*>(panel.parentWidget());
    dock->show();
    dock->raise();
    // It shares a place with the list of problems, which is too low for code.
    if (dock->height() < height() / 3)
        resizeDocks({dock}, {height() * 2 / 5}, Qt::Vertical);
}

void MainWindow::closeDocuments(const std::vector<editor::Document*>& documents) {
    if (!mayClose(documents, m_workspace, m_saver, *this))
        return;
    // The shown one goes last, so that no other is loaded just to be closed.
    std::vector<editor::Document*> ordered = m_workspace.documents();
    std::erase_if(ordered, [&](editor::Document* open) { return std::ranges::count(documents, open) == 0; });
    std::stable_partition(ordered.begin(), ordered.end(),
                          [this](editor::Document* one) { return one != &m_workspace.document(); });
    for (editor::Document* document : ordered) {
        if (document->input() == m_opener.input())
            m_opener.cancel();
        m_workspace.close(*document);
    }
}

void MainWindow::closeSource(editor::SourceDocument& document) {
    // A document is nothing without code that has no file.
    if (document.path() == m_workspace.input() && !isFile(document.path()))
        closeDocuments({&m_workspace.document()});
    else if (mayClose(document, m_workspace, m_saver, *this))
        m_workspace.closeSource(document);
}

void MainWindow::showTitle() {
    const QString name = titleOf(m_workspace.document()).replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? QString("Sheen[*]") : name + "[*] — Sheen");
    setWindowModified(m_workspace.document().hasUnsavedWork() ||
                      std::ranges::any_of(m_workspace.documents(), &editor::Document::hasUnsavedWork));
}

void MainWindow::showProblems() {
    Diagnostics all = m_workspace.shaders().diagnostics();
    appendUnique(all, m_preview.diagnostics());
    assist::addLint(all, m_assistant->lint());
    m_assistant->setProblems(all);
    m_code->showProblems(all);
    m_problems->setProblems(std::move(all));
}

QDockWidget* MainWindow::addPanel(const QString& id, const QString& title, QWidget* panel, Place place) {
    return m_docks.add(id, title, panel,
                       place == Place::UnderViewport ? DockLayout::Place::UnderViewport : DockLayout::Place::Right);
}

void MainWindow::addCommand(Menu menu, QAction* action) {
    m_menus->add(menu, action);
}

void MainWindow::addOpener(std::function<bool(const QString& path)> opener) {
    m_pathHandlers.push_back(std::move(opener));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    std::vector<editor::Document*> all = m_workspace.documents();
    if (m_workspace.input().empty())
        all.push_back(&m_workspace.document());
    event->setAccepted(mayClose(all, m_workspace, m_saver, *this));
    if (event->isAccepted()) {
        m_views.flush();
        m_tabMemory->write();
        m_docks.save();
        QSettings().setValue("codeZoom", m_code->zoom());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    Inputs inputs;
    for (const QUrl& url : event->mimeData()->urls())
        inputs.push_back(url.toLocalFile().toStdString());
    // Queued, so that a dialog does not hold up the program that was dragged from.
    QMetaObject::invokeMethod(
        this, [this, inputs] { inputs.size() == 1 ? drop(inputs.front()) : openAll(inputs); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace sheen::app
