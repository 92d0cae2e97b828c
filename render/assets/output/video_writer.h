#pragma once

#include "render/assets/values/image.h"
#include "render/compiler/source/diagnostic.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sheen::assets {

/// Whether the name ends in .gif, .mp4 or .webm.
bool isVideoName(const std::string& path);
/// The program's path, or what to tell someone who lacks it.
Result<QString> findFfmpeg();

/// Pipes frames to ffmpeg. The file is written by finish() alone, so a cancelled one replaces nothing. It belongs to
/// the thread that made it.
class VideoWriter {
public:
    VideoWriter(std::string path, float framesPerSecond, bool isTransparent);
    ~VideoWriter();

    /// All frames are Rgba8, and of one size.
    Result<void> add(const Image& frame);
    Result<void> finish();

private:
    Result<void> start(const Image& frame);
    tl::unexpected<Diagnostic> complaint();

    std::string m_path;
    float m_framesPerSecond;
    bool m_isTransparent;
    bool m_hasStarted = false;
    QTemporaryDir m_scratch;
    QProcess m_ffmpeg;
};

} // namespace sheen::assets
