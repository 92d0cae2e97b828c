#include "render/assets/output/video_writer.h"

#include "render/assets/base/codes.h"
#include "render/assets/base/formats.h"
#include "render/compiler/source/files.h"
#include "render/os/process.h"
#include "render/os/system.h"

#include <QStandardPaths>

namespace sheen::assets {
namespace {

constexpr int noTimeLimit = -1;

/// Each turns the rows over, since a frame's first is its bottom one.
QStringList encodingArguments(Format format, bool isTransparent) {
    if (format == Format::Gif)
        return {"-vf", "vflip,split[a][b];[a]palettegen[p];[b][p]paletteuse", "-loop", "0", "-f", "gif"};
    // Players take untagged video for either standard, and H.264 wants even sides.
    const QString toVideo = "scale=out_color_matrix=bt709";
    const QStringList tags{"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"};
    if (format == Format::Mp4)
        return tags + QStringList{"-vf",       "vflip,pad=ceil(iw/2)*2:ceil(ih/2)*2," + toVideo,
                                  "-pix_fmt",  "yuv420p",
                                  "-c:v",      "libx264",
                                  "-crf",      "16",
                                  "-movflags", "+faststart",
                                  "-f",        "mp4"};
    return tags + QStringList{"-vf",       "vflip," + toVideo,
                              "-pix_fmt",  isTransparent ? "yuva420p" : "yuv420p",
                              "-c:v",      "libvpx-vp9",
                              "-crf",      "20",
                              "-b:v",      "0",
                              "-cpu-used", "3",
                              "-f",        "webm"};
}

} // namespace

bool isVideoName(const std::string& path) {
    const Format format = formatOf(path);
    return format == Format::Gif || format == Format::Mp4 || format == Format::WebM;
}

Result<QString> findFfmpeg() {
    if (const QString found = QStandardPaths::findExecutable("ffmpeg"); !found.isEmpty())
        return found;
    // On Windows it is easier to put a program in Sheen's folder than on the PATH.
    if (const std::string beside = folderOf(os::thisProgram()) + "/ffmpeg.exe"; os::isWindows && isFile(beside))
        return QString::fromStdString(beside);
    return failure(code::noFfmpeg, {},
                   phrase("GIF, MP4 and WebM files are made by ffmpeg, which was not found; install it, or export "
                          "numbered pictures"),
                   Fault::Machine);
}

VideoWriter::VideoWriter(std::string path, float framesPerSecond, bool isTransparent)
    : m_path(std::move(path)), m_framesPerSecond(framesPerSecond), m_isTransparent(isTransparent) {}

VideoWriter::~VideoWriter() {
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished(noTimeLimit);
}

Result<void> VideoWriter::start(const Image& frame) {
    const Result<QString> program = findFfmpeg();
    if (!program)
        return tl::unexpected(program.error());
    // The user's file name never reaches ffmpeg, which would read options and protocols into it.
    m_ffmpeg.setWorkingDirectory(m_scratch.path());
    m_ffmpeg.start(*program, QStringList{"-loglevel", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-video_size",
                                         QString("%1x%2").arg(frame.width).arg(frame.height), "-framerate",
                                         QString::number(m_framesPerSecond), "-i", "pipe:0"} +
                                 encodingArguments(formatOf(m_path), m_isTransparent) + QStringList{"video"});
    return m_scratch.isValid() && m_ffmpeg.waitForStarted(noTimeLimit) ? Result<void>() : complaint();
}

Result<void> VideoWriter::add(const Image& frame) {
    if (!std::exchange(m_hasStarted, true)) {
        if (Result<void> started = start(frame); !started)
            return started;
    }
    m_ffmpeg.write(reinterpret_cast<const char*>(frame.bytes.data()), std::ssize(frame.bytes));
    while (m_ffmpeg.bytesToWrite() > 0) {
        if (!m_ffmpeg.waitForBytesWritten(noTimeLimit))
            return complaint();
    }
    return {};
}

Result<void> VideoWriter::finish() {
    m_ffmpeg.closeWriteChannel();
    m_ffmpeg.waitForFinished(noTimeLimit);
    if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
        return complaint();
    return readBytes(m_scratch.filePath("video").toStdString()).and_then([this](const std::string& bytes) {
        return writeAtomically(m_path, bytes);
    });
}

tl::unexpected<Diagnostic> VideoWriter::complaint() {
    m_ffmpeg.closeWriteChannel();
    m_ffmpeg.waitForFinished(noTimeLimit);
    const QString said = QString::fromUtf8(m_ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 0);
    return failure(
        code::ffmpegFailed, {m_path},
        phrase("ffmpeg could not make this file: {}", (said.isEmpty() ? m_ffmpeg.errorString() : said).toStdString()),
        Fault::Machine);
}

} // namespace sheen::assets
