#include "editor/document/opener.h"

#include <algorithm>

namespace sheen::editor {

Opener::Opener(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::sceneChanged, this, [this] { m_editedMeanwhile = true; });
    connect(&workspace.sources(), &SourceDocuments::added, this, [this](const SourceDocument* document) {
        connect(document, &SourceDocument::textChanged, this,
                [this, document] { m_editedMeanwhile |= document->isModified(); });
    });
}

void Opener::open(const std::string& input, const std::string& focus) {
    m_input = input;
    m_editedMeanwhile = false;
    m_holdsBack = false;
    m_opening.request_stop();
    m_opening = {};
    const std::stop_token stop = m_opening.get_token();
    m_progress = std::make_shared<std::atomic<float>>();
    const scene::LoadOptions options{focus, stop, [progress = m_progress](float done) { *progress = done; }};
    freeWorker().run(
        {"open"}, this,
        [&store = m_workspace.store(), input, options] { return scene::loadInput(input, store, options); },
        [this, stop](Result<scene::LoadedInput> loaded) {
            if (!stop.stop_requested())
                finish(std::move(loaded));
        });
    emit inputChanged();
}

// A load cannot be stopped while it parses a shader or waits for the disk, so a newer one runs beside it.
Worker& Opener::freeWorker() {
    constexpr std::size_t mostWorkers = 3;
    if (const auto idle = std::ranges::find_if(m_workers, &Worker::isIdle); idle != m_workers.end())
        return **idle;
    if (m_workers.size() < mostWorkers)
        m_workers.push_back(std::make_unique<Worker>());
    return *m_workers.back();
}

void Opener::cancel() {
    m_opening.request_stop();
    m_input.clear();
    emit inputChanged();
}

void Opener::finish(Result<scene::LoadedInput> loaded) {
    const std::string input = std::exchange(m_input, {});
    emit inputChanged();
    if (!loaded)
        return m_workspace.notices().fail(loaded.error());
    emit aboutToOpen();
    if (m_holdsBack || (m_editedMeanwhile && (m_workspace.sources().anyModified() || m_workspace.isSceneModified())))
        emit heldBack(input);
    else
        m_workspace.adopt(input, std::move(*loaded));
}

bool Opener::isIdle() const {
    return std::ranges::all_of(m_workers, &Worker::isIdle);
}

} // namespace sheen::editor
