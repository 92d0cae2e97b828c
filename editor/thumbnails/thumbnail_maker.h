#pragma once

#include "editor/document/worker.h"
#include "render/compiler/passes/shader_library.h"

#include <QImage>
#include <QTimer>

namespace sheen::editor {

/// Draws small pictures of presets and project files.
///
/// It has a thread, a store and a renderer of its own, so that the viewport never waits for it and the workspace never
/// holds or watches what it loaded. It lets go of them soon after the last request.
class ThumbnailMaker : public QObject {
    Q_OBJECT

public:
    explicit ThumbnailMaker(const passes::LibraryOptions& options, QObject* parent = nullptr);
    ~ThumbnailMaker() override;

    /// `input` is "preset:NAME" or the path of a shader, material, model or texture. Presets' pictures are kept on
    /// disk, unless the options give them other includes.
    void request(const std::string& input, QSize size, std::function<void(const Result<QImage>&)> done);

    /// Lets go of all that was loaded, so that later pictures show the files as they are then.
    void forgetFiles();

private:
    class Studio;

    std::unique_ptr<Studio> m_studio; ///< The worker's alone.
    Worker m_worker;
    QTimer m_idleTimer;
};

} // namespace sheen::editor
