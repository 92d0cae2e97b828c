#pragma once

#include "render/compiler/source/source_file.h"

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sheen::passes {

/// The text of files, from the disk or from the editor. Thread-safe; no lock is held while the disk is read.
class SourceStore {
public:
    /// `path` is absolute. The same object comes back until the file is forgotten.
    Result<SourceFilePtr> read(const std::string& path, std::int64_t limit = limits::sourceBytes);

    /// The file that the absolute `path` names, in whatever letter case.
    std::optional<std::string> locate(const std::string& path);

    /// False if the file had no such text before either.
    bool setUnsavedText(const std::string& path, std::optional<std::string_view> text);
    void forget(const std::string& path);

    std::vector<std::string> unsavedPaths() const;

    /// The paths on disk that were read or sought.
    std::vector<std::string> touchedPaths() const;

    /// The file as it is now, without keeping it or counting it as touched.
    Result<SourceFilePtr> peek(const std::string& path, std::int64_t limit = limits::sourceBytes) const;

private:
    mutable std::mutex m_mutex;
    std::map<std::string, SourceFilePtr> m_unsaved;
    std::map<std::string, Result<SourceFilePtr>> m_read;
    std::map<std::string, std::optional<std::string>> m_located;
    std::set<std::string> m_touched;
    std::uint64_t m_changes = 0;
};

} // namespace sheen::passes
