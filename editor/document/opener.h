#pragma once

#include "editor/document/workspace.h"
#include <atomic>

namespace sheen::editor {

/// Loads an input in the background and shows it as a document, unless the user has gone on working meanwhile.
class Opener : public QObject {
    Q_OBJECT

public:
    explicit Opener(Workspace& workspace);

    /// Ends in Workspace::switched(), Notices::failed() or heldBack(), unless it is cancelled or a newer one takes its
    /// place. A document that is open already is shown at once.
    void open(const std::string& input, const std::string& focus = {});
    /// Shows a shader that has no file yet. It counts as edited unless it is a template.
    void openNew(const std::string& name, const std::string& code, bool isTemplate);
    /// What is loading; empty when nothing is.
    const std::string& input() const { return m_input; }
    /// The share of that which is done; 0 for an input that does not say.
    float progress() const { return *m_progress; }
    void cancel();
    /// Keeps what is now loading behind its tab, as an edit does.
    void holdBack() { m_holdsBack = true; }
    bool isIdle() const;

signals:
    void inputChanged();
    void aboutToOpen(); ///< The input has loaded. Whoever holds an edit that the workspace lacks makes it now.
    void heldBack(const std::string& input);

private:
    Worker& freeWorker();
    void showAgain(Document& document, const std::string& focus);
    void finish(Result<scene::LoadedInput> loaded);

    Workspace& m_workspace;
    std::string m_input;
    std::stop_source m_opening;
    std::shared_ptr<std::atomic<float>> m_progress = std::make_shared<std::atomic<float>>();
    bool m_editedMeanwhile = false;
    bool m_holdsBack = false;
    std::vector<std::unique_ptr<Worker>> m_workers;
};

} // namespace sheen::editor
