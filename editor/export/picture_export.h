#pragma once

#include "render/pipeline/capture.h"

#include <optional>

class QWidget;

// Each renders in the background behind a progress dialog, and tells the window how it went.
namespace sheen::editor {

class Preview;
class Workspace;

/// With a sequence, `path` is the pattern of the numbered files.
void savePictures(Workspace& workspace, Preview& preview, QWidget* parent, const std::string& path,
                  pipeline::CaptureOptions options, std::optional<pipeline::Sequence> sequence);

void saveVideo(Workspace& workspace, Preview& preview, QWidget* parent, const std::string& path,
               pipeline::CaptureOptions options, const pipeline::Sequence& sequence);
void copyPicture(Workspace& workspace, Preview& preview, QWidget* parent, const pipeline::CaptureOptions& options);

/// The viewport's size in device pixels, its mouse and its feedback.
pipeline::CaptureOptions viewportCapture(const Preview& preview);

} // namespace sheen::editor
