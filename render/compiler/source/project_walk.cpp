#include "render/compiler/source/project_walk.h"

#include "render/compiler/source/files.h"
#include "render/compiler/source/unity_project.h"
#include "render/os/file_facts.h"

#include <QDirIterator>

#include <algorithm>
#include <deque>

namespace sheen {
namespace {

std::optional<std::string> followLink(const std::string& link, const std::string& root) {
    const std::string target = os::realPathOf(link);
    const std::string realRoot = os::realPathOf(root);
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
    constexpr QDir::Filters everything = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System;
    for (QDirIterator entries(QString::fromStdString(folder), everything); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        std::string path = entry.filePath().toStdString();
        const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
        if (tildeFolders == TildeFolders::Listed ? name.starts_with('.') : isHiddenName(name))
            continue;
        if (!entry.isDir() || entry.isShortcut()) {
            listing.files.push_back(std::move(path));
        } else if (!entry.isSymbolicLink() && !entry.isJunction()) {
            const bool isCache = name == "Library" || name == "Temp" || name == "Logs" || name == "obj";
            if (!isCache || !isProjectRoot(folder))
                listing.folders.push_back(std::move(path));
        } else if (std::optional<std::string> target = followLink(path, root)) {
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
