#include "render/os/file_facts.h"

#include <filesystem>

namespace sheen::os {

FileStamp stampOf(const std::string& path) {
    std::error_code error;
    const std::filesystem::file_time_type modified = std::filesystem::last_write_time(path, error);
    if (error)
        return {};
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    return {
        std::chrono::time_point_cast<std::chrono::system_clock::duration>(std::chrono::file_clock::to_sys(modified)),
        error ? 0 : static_cast<std::int64_t>(size), error == std::errc::is_a_directory};
}

std::string spellingOnDisk(std::string path) {
    return path;
}

std::string realPathOf(const std::string& path) {
    std::error_code error;
    return std::filesystem::canonical(path, error);
}

bool isSameFile(const std::string& a, const std::string& b) {
    std::error_code error;
    return std::filesystem::equivalent(a, b, error);
}

bool isHeld(const std::string& /*path*/) {
    return false;
}

} // namespace sheen::os
