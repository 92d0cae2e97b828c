#include "editor/document/opener.h"
#include "editor/document/set_up.h"
#include "render/scene/default_scenes.h"

#include <algorithm>
#include <fmt/format.h>

namespace sheen::editor {

Opener::Opener(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::sceneChanged, this, [this] { m_editedMeanwhile = true; });
    connect(&workspace.sources(), &SourceDocuments::added, this, [this](const SourceDocument* document) {
        connect(document, &SourceDocument::textChanged, this,
                [this, document] { m_editedMeanwhile |= document->isModified(); });
    });
}

void Opener::open(const std::string& input, const std::string& focus) {
    if (Document* known = m_workspace.find(input); known && known->isLoaded())
        return showAgain(*known, focus);
    m_input = input;
    m_editedMeanwhile = false;
    m_holdsBack = false;
    m_opening.request_stop();
    m_opening = {};
    const std::stop_token stop = m_opening.get_token();
    m_progress = std::make_shared<std::atomic<float>>();
    const scene::LoadOptions options{focus, stop, [progress = m_progress](float done) { *progress = done; }};
    freeWorker().run(
        {"open"}, this, [&store = m_workspace.store(), input, options] { return loadDocument(input, store, options); },
        [this, stop](Result<scene::LoadedInput> loaded) {
            if (!stop.stop_requested())
                finish(std::move(loaded));
        });
    emit inputChanged();
}

void Opener::showAgain(Document& document, const std::string& focus) {
    cancel();
    m_workspace.show(document);
    if (focus.empty())
        return;
    const auto find = [loaded = scene::LoadedInput{document.scene()}, focus, &store = m_workspace.store()]() mutable {
        scene::focusOn(loaded, focus, store);
        return loaded;
    };
    freeWorker().run({"open"}, &document, find, [&document](const scene::LoadedInput& found) {
        if (!scene::materialIn(document.scene(), found.subject))
            return;
        document.setCurrentSlot(found.subject);
        if (found.focused && document.isImported()) {
            document.select(found.subject.object());
            document.setCamera(*found.focused);
        }
    });
}

void Opener::openNew(const std::string& name, const std::string& code, bool isTemplate) {
    cancel();
    const auto isTaken = [this](const std::string& path) {
        return m_workspace.find(path) || m_workspace.sources().find(path);
    };
    std::string path = fmt::format(":/new/{}.shader", name);
    for (int number = 2; isTaken(path); ++number)
        path = fmt::format(":/new/{}-{}.shader", name, number);
    m_workspace.store().shaders().setUnsavedText(path, code);
    m_workspace.adopt(path, scene::showMaterial({.origin = path, .shader = path}, m_workspace.store()));
    SourceDocument& source = m_workspace.sources().add(path, code);
    m_workspace.document().showSource(source);
    if (!isTemplate)
        source.checkDisk();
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
    if (!loaded) {
        if (Document* listed = m_workspace.find(input))
            m_workspace.close(*listed);
        return m_workspace.notices().fail(loaded.error());
    }
    emit aboutToOpen();
    const bool isBusy = m_holdsBack || (m_editedMeanwhile && m_workspace.document().hasUnsavedWork());
    Document& document = m_workspace.add(input, std::move(*loaded));
    if (isBusy)
        emit heldBack(input);
    else
        m_workspace.show(document);
}

bool Opener::isIdle() const {
    return std::ranges::all_of(m_workers, &Worker::isIdle);
}

} // namespace sheen::editor
