#pragma once

#include "render/compiler/source/diagnostic.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Paths are UTF-8 with forward slashes. One that starts with ":/" names a file embedded in the program.
namespace sheen {

constexpr std::string_view shaderLabExtension = "shader";

tl::unexpected<Diagnostic> fileTooLarge(const std::string& path, std::int64_t limit);

Result<std::string> readBytes(const std::string& path, std::int64_t limit = std::int64_t{2} << 30);

/// The file as UTF-8, without its byte order mark.
Result<std::string> readText(const std::string& path, std::int64_t limit);

/// Replaces the file whole or not at all. Permissions and a symbolic link are kept. On Windows, a file that another
/// program keeps open is written in place, if that program allows it.
Result<void> writeAtomically(const std::string& path, std::string_view bytes);

bool isEmbedded(std::string_view path);
bool isFile(const std::string& path);
bool isFolder(const std::string& path);

/// Whether `path` is below `folder`. Both are absolute and clean; links are not followed.
bool isInside(std::string_view path, std::string_view folder);

/// Clean, and on Windows in the letter case that the disk has, so that a file has one path.
std::string absolutePath(const std::string& path);
std::string folderOf(const std::string& path);
std::string fileNameOf(const std::string& path);

/// Lower case, without the dot.
std::string extensionOf(const std::string& path);

bool isShaderLabFile(const std::string& path);

/// `path` as seen from `folder`, with backslashes, "." and ".." resolved.
std::string resolvePath(const std::string& folder, std::string_view path);

/// How a file in `folder` refers to `path`.
std::string relativePath(const std::string& folder, const std::string& path);

/// The existing file that `path` names from `folder`. Letter case may differ, as it may on Windows and macOS.
std::optional<std::string> findFile(const std::string& folder, std::string_view path);

/// The root of the Unity project, lone package or tree of assets that holds `file`, else the file's own folder.
/// unity_project.h tells more about that root.
std::string projectOf(const std::string& file);

} // namespace sheen
