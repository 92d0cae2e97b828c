#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sheen::assets {

using FileLister = std::function<std::vector<std::string>()>;

/// The files that a command works from, each with its .meta. They are listed only when an output would replace a file.
class InputFiles {
public:
    InputFiles() = default;
    explicit InputFiles(std::vector<FileLister> listers) : m_listers(std::move(listers)) {}

    /// Under any spelling, or through a link.
    bool contains(const std::string& path) const;

private:
    std::vector<FileLister> m_listers;
    mutable std::optional<std::multimap<std::int64_t, std::string>> m_bySize;
};

/// The file that writing to `path` would create or replace, with every link followed.
std::string writtenPathOf(const std::string& path);

} // namespace sheen::assets
