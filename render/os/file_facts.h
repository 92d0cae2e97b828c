#pragma once

#include <chrono>
#include <cstdint>
#include <string>

// What Qt cannot tell about a file on every system. Paths are UTF-8 with forward slashes.
namespace sheen::os {

struct FileStamp {
    std::chrono::system_clock::time_point modified;
    std::int64_t size = -1; ///< -1 for what is missing, and 0 for a folder.
    bool isFolder = false;

    bool operator==(const FileStamp&) const = default;
};

/// As fine as the file system keeps it.
FileStamp stampOf(const std::string& path);

/// The one spelling of an absolute, clean path. On Windows the part that exists gets its letter case and its long
/// names from the disk. Links are not followed.
std::string spellingOnDisk(std::string path);

/// With every link followed, and on Windows junctions and substituted drives too. Empty if it does not exist.
std::string realPathOf(const std::string& path);

/// Under any names, hard links included.
bool isSameFile(const std::string& a, const std::string& b);

/// Whether another program keeps the file from being read just now, as only Windows lets it.
bool isHeld(const std::string& path);

} // namespace sheen::os
