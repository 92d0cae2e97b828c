#include "editor/document/view_keeper.h"

#include "editor/document/workspace.h"
#include "render/assets/base/formats.h"

#include <QCoreApplication>

namespace sheen::editor {

ViewKeeper::ViewKeeper(Workspace& workspace) : m_workspace(workspace) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &ViewKeeper::flush);
    connect(&workspace, &Workspace::aboutToBeReplaced, this, &ViewKeeper::flush);
    connect(&workspace, &Workspace::cameraChanged, this, &ViewKeeper::note);
    connect(&workspace, &Workspace::sceneChanged, this, [this](const scene::Changes& changes) {
        if (changes.camera || !changes.lights.empty())
            note();
    });
    // Quitting may not wait for the destructor.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &ViewKeeper::flush);
}

void ViewKeeper::note() {
    if (!assets::isUnityHierarchy(m_workspace.input()))
        return;
    m_unwritten = {m_workspace.input(), m_workspace.view()};
    if (!m_timer.isActive())
        m_timer.start();
}

void ViewKeeper::flush() {
    const auto unwritten = std::exchange(m_unwritten, std::nullopt);
    if (const Result<void> written = unwritten ? unwritten->second.write(unwritten->first) : Result<void>(); !written)
        m_workspace.notices().announce(QString::fromStdString(toString(written.error())));
}

} // namespace sheen::editor
