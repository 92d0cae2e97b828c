#include "render/compiler/source/project_walk.h"

#include "render/compiler/source/files.h"
#include "render/compiler/source/unity_project.h"

#include <algorithm>
#include <deque>
#include <filesystem>

namespace sheen {
namespace {

std::filesystem::path nativePath(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

std::string portablePath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::optional<std::string> followLink(const std::filesystem::path& link, const std::string& root) {
    std::error_code error;
    const std::string target = portablePath(std::filesystem::canonical(link, error));
    const std::string realRoot = portablePath(std::filesystem::canonical(nativePath(root), error));
    if (target.empty() || target == realRoot || isInside(target, realRoot) || isInside(realRoot, target))
        return std::nullopt;
    return target;
}

} // namespace

bool isHiddenName(std::string_view name) {
    return name.starts_with('.') || name.ends_with('~');
}

FolderListing listFolder(const std::string& folder, const std::string& root, TildeFolders tildeFolders) {
    FolderListing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(nativePath(folder), error), end; entry != end;
         entry.increment(error)) {
        std::string path = portablePath(entry->path());
        const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
        if (tildeFolders == TildeFolders::Listed ? name.starts_with('.') : isHiddenName(name))
            continue;
        if (!entry->is_directory(error)) {
            listing.files.push_back(std::move(path));
        } else if (!entry->is_symlink(error)) {
            const bool isCache = name == "Library" || name == "Temp" || name == "Logs" || name == "obj";
            if (!isCache || !isProjectRoot(folder))
                listing.folders.push_back(std::move(path));
        } else if (std::optional<std::string> target = followLink(entry->path(), root)) {
            listing.folders.push_back(std::move(*target));
        }
    }
    std::ranges::sort(listing.folders);
    return listing;
}

void FolderWalk::walk(const std::vector<std::string>& starts, Order order,
                      const std::function<Subfolders(const std::string& folder)>& visit) {
    std::deque<std::string> waiting(starts.begin(), starts.end());
    while (!waiting.empty()) {
        const std::string folder = std::move(waiting.front());
        waiting.pop_front();
        if (m_seen.contains(folder))
            continue;
        m_seen.insert(folder);
        m_waiting = waiting.size();
        const Subfolders subfolders = visit(folder);
        if (!subfolders)
            return;
        waiting.insert(order == Order::DepthFirst ? waiting.begin() : waiting.end(), subfolders->begin(),
                       subfolders->end());
    }
}

float FolderWalk::fractionDone() const {
    return static_cast<float>(m_seen.size()) / static_cast<float>(m_seen.size() + m_waiting + 1);
}

} // namespace sheen
