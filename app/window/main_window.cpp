#include "app/window/main_window.h"

#include "app/window/menus.h"
#include "app/window/opening_card.h"
#include "app/window/panels.h"
#include "app/window/prompts.h"
#include "app/window/recent_files.h"
#include "app/window/status_line.h"
#include "editor/assist/code_assistant.h"
#include "editor/code/code_panel.h"
#include "editor/commands/dropped_texture.h"
#include "editor/document/source_documents.h"
#include "editor/generated/generated_panel.h"
#include "editor/problems/problems_panel.h"
#include "editor/theme/bars.h"
#include "editor/viewport/mesh_choice.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "editor/widgets/deferred_panel.h"
#include "editor/widgets/pending_text.h"
#include "render/assets/base/formats.h"
#include "render/assets/presets.h"
#include "render/compiler/source/files.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>
#include <QVBoxLayout>

#include <algorithm>

namespace sheen::app {
namespace {

constexpr const char* firstPreset = "preset:fresnel-cubemap";

QString recoveryRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

std::string inputOrLast(const std::string& input) {
    if (!input.empty())
        return assets::isPresetInput(input) ? input : absolutePath(input);
    const std::string last = recentFiles().value(0).toStdString();
    return isFile(last) ? last : firstPreset;
}

bool isWorkspaceInput(const std::string& input) {
    using enum assets::AssetKind;
    const assets::AssetKind kind = assets::assetKindOf(input);
    return assets::isPresetInput(input) ||
           (isFile(input) && (kind == Shader || kind == Material || kind == Other || scene::isWholeScene(input)));
}

} // namespace

MainWindow::MainWindow(const passes::LibraryOptions& options, const std::optional<std::string>& comingInput)
    : m_session(options), m_workspace(m_session), m_opener(m_workspace), m_preview(m_workspace),
      m_saver(m_workspace, savePromptsFor(*this)), m_recovery(m_workspace, recoveryRoot()), m_docks(*this),
      m_code(new editor::CodePanel(m_workspace)),
      m_assistant(std::make_unique<editor::CodeAssistant>(m_workspace, m_preview)),
      m_problems(new editor::ProblemsPanel),
      m_generated(new editor::DeferredPanel([this] { return makeGeneratedPanel(); })),
      m_viewport(new editor::ViewportPanel(m_workspace, m_preview)) {
    connect(m_code, &editor::CodePanel::editorAdded, m_assistant.get(), &editor::CodeAssistant::attach);
    connect(&m_preview, &editor::Preview::drawingChanged, &m_recovery, &editor::Recovery::setDrawing);
    // After a crash, nothing is drawn before its cause is known.
    if (comingInput && editor::Recovery::findAbandoned(recoveryRoot()).empty()) {
        const std::string input = inputOrLast(*comingInput);
        m_recovery.expect(input);
        // That would load a large scene twice more.
        if (!assets::isUnityHierarchy(input))
            m_preview.warmUp(input);
        // Loaded by the time that the window shows, which is then laid out and painted once.
        m_isOpening = isWorkspaceInput(input);
        if (m_isOpening)
            m_opener.open(input);
    }
    setWindowIcon(QIcon(":/icons/sheen.svg"));
    setAcceptDrops(true);
    setCentralWidget(makeCentre());
    m_docks.add("code", tr("Code"), m_code, DockLayout::Place::Code, m_code->tabRow());
    m_docks.add("problems", tr("Problems"), m_problems, DockLayout::Place::UnderCode);
    m_generated->followDock(*m_docks.add("generated", tr("Generated Code"), m_generated, DockLayout::Place::UnderCode));
    m_code->setZoom(QSettings().value("codeZoom").toInt());
    m_code->setWrapsLines(QSettings().value("wrapLines", true).toBool());
    m_menus = new Menus(*this);
    addPanels(*this);
    m_menus->listPanels();
    setStatusBar(new StatusLine(*this));
    followWorkspace();
    m_docks.restore();
    showTitle();
}

MainWindow::~MainWindow() {
    m_session.disconnect();
    m_workspace.disconnect();
    m_preview.disconnect();
    m_workspace.sources().closeAll();
    // The panels refer to the members, and as children they would be deleted only after those.
    delete statusBar();
    delete takeCentralWidget();
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        delete dock->widget();
}

QWidget* MainWindow::makeCentre() {
    auto* conflict = new editor::NoticeBar;
    conflict->setObjectName("valuesConflict");
    connect(conflict->addButton(tr("Keep Mine")), &QPushButton::clicked, this, [this, conflict] {
        m_saver.keepValues();
        conflict->hide();
    });
    connect(conflict->addButton(tr("Load from Disk")), &QPushButton::clicked, &m_saver, &editor::Saver::takeDiskValues);
    connect(&m_saver, &editor::Saver::conflictFound, conflict, [conflict](const QString& name) {
        conflict->setText(tr("%1 changed on disk while you were editing it.").arg(name));
        conflict->show();
    });
    connect(&m_workspace, &editor::Workspace::saved, conflict, &QWidget::hide);
    connect(&m_workspace, &editor::Workspace::opened, conflict, &QWidget::hide);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(conflict);
    column->addWidget(m_viewport, 1);
    conflict->hide();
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
    connect(&m_workspace, &Workspace::opened, this, [this] {
        m_preview.setPaused(m_workspace.input() == m_crashedInput);
        m_crashedInput.clear();
    });
    for (const auto signal : {&Workspace::opened, &Workspace::saved})
        connect(&m_workspace, signal, this, [this] { addRecentFile(m_workspace.input()); });
    connect(&m_workspace, &Workspace::sceneChanged, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::saved, this, &MainWindow::showTitle);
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

void MainWindow::start(const std::string& input) {
    // Taking the loaded input now sends for its frame before the window's first paint.
    const bool wasOpening = std::exchange(m_isOpening, false);
    if (wasOpening)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::User);
    else if (!recover(input))
        open(inputOrLast(input.empty() ? m_crashedInput : input));
}

bool MainWindow::recover(const std::string& input) {
    for (editor::AbandonedWork& work : editor::Recovery::findAbandoned(recoveryRoot())) {
        if (work.diedWhileDrawing && m_crashedInput.empty())
            m_crashedInput = work.input;
        if (!work.hasEdits()) {
            work.discard();
            continue;
        }
        const std::string name = isEmbedded(work.input) ? fileNameOf(work.input) : work.input;
        const QString detail =
            tr("%1, last edited %2")
                .arg(QString::fromStdString(name), QLocale().toString(work.written, QLocale::ShortFormat));
        const int answer = askToChoose(*this, tr("Sheen ended with unsaved edits. Bring them back?"), detail,
                                       {tr("Restore"), tr("Discard"), tr("Ask Next Time")});
        if (answer == 0) {
            m_crashedInput = work.diedWhileDrawing ? work.input : "";
            if (!input.empty() && input != work.input && absolutePath(input) != work.input)
                m_workspace.notices().announce(tr("Restored instead of opening %1").arg(QString::fromStdString(input)));
            m_recovery.restore(std::move(work));
            return true;
        }
        if (answer == 1)
            work.discard();
    }
    return false;
}

void MainWindow::drop(const std::string& input) {
    if (assets::assetKindOf(input) == assets::AssetKind::Model && !m_workspace.scene().objects.empty() &&
        !m_workspace.isImported())
        m_viewport->meshChoice().useMesh(absolutePath(input));
    else
        open(input);
}

void MainWindow::open(const std::string& input, const std::string& focus) {
    const std::string path = assets::isPresetInput(input) ? input : absolutePath(input);
    if (std::ranges::any_of(m_pathHandlers, [&](const auto& opener) { return opener(QString::fromStdString(path)); }))
        return;
    const assets::AssetKind kind = assets::assetKindOf(path);
    if (kind == assets::AssetKind::Include)
        m_code->openFile(path);
    else if (kind == assets::AssetKind::Texture)
        editor::useDroppedTexture(m_workspace, path);
    else if (mayDropWork())
        m_opener.open(path, focus);
}

bool MainWindow::mayDropWork() {
    editor::commitPendingText(*this);
    if (!m_saver.hasUnsavedWork())
        return true;
    QStringList unsaved;
    for (const auto& document : m_workspace.sources().all()) {
        if (document->isModified())
            unsaved << QString::fromStdString(fileNameOf(document->path()));
    }
    if (m_workspace.isSceneModified())
        unsaved << tr("Material and scene values");
    const int answer = askToChoose(*this, tr("Save your changes first?"), unsaved.join('\n'),
                                   {tr("Save"), tr("Discard"), tr("Cancel")});
    return answer == 1 || (answer == 0 && m_saver.saveEverything());
}

void MainWindow::showGeneratedCode() {
    auto* dock = static_cast<QDockWidget*>(m_generated->parentWidget());
    dock->show();
    dock->raise();
    // It shares a place with the list of problems, which is too low for code.
    if (dock->height() < height() / 3)
        resizeDocks({dock}, {height() * 2 / 5}, Qt::Vertical);
}

void MainWindow::closeSource(editor::SourceDocument& document) {
    editor::commitPendingText(*this);
    if (document.isModified()) {
        const int answer =
            askToChoose(*this, tr("Save your changes first?"), QString::fromStdString(fileNameOf(document.path())),
                        {tr("Save"), tr("Discard"), tr("Cancel")});
        if (answer == 2 || (answer == 0 && !m_saver.saveSource(document)))
            return;
    }
    m_workspace.sources().close(document);
}

void MainWindow::showTitle() {
    const std::string& input = m_workspace.input();
    const QString name = QString::fromStdString(fileNameOf(input)).replace("[*]", "[*][*]");
    setWindowTitle(input.empty() ? QString("Sheen[*]") : name + "[*] — Sheen");
    setWindowModified(m_saver.hasUnsavedWork());
}

void MainWindow::showProblems() {
    Diagnostics all = m_workspace.shaders().diagnostics();
    appendUnique(all, m_preview.diagnostics());
    appendUnique(all, m_assistant->lint());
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
    event->setAccepted(mayDropWork());
    if (event->isAccepted()) {
        m_docks.save();
        QSettings().setValue("codeZoom", m_code->zoom());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Queued, so that a question about unsaved work does not hold up the program that was dragged from.
    for (const QUrl& url : event->mimeData()->urls())
        QMetaObject::invokeMethod(
            this, [this, url] { drop(url.toLocalFile().toStdString()); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace sheen::app
