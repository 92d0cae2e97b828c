#include "render/assets/output/input_files.h"

#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"
#include "render/os/file_facts.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace sheen::assets {
namespace {

QFileInfo fileInfoOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path));
}

std::multimap<std::int64_t, std::string> filesBySize(const std::vector<FileLister>& listers) {
    std::set<std::string> paths;
    for (const FileLister& list : listers) {
        for (const std::string& path : list ? list() : std::vector<std::string>())
            paths.insert({path, metaPathOf(path)});
    }
    std::multimap<std::int64_t, std::string> bySize;
    for (const std::string& path : paths) {
        if (!isEmbedded(path) && isFile(path))
            bySize.emplace(fileInfoOf(path).size(), path);
    }
    return bySize;
}

/// The end of the path need not exist.
std::string realPathSoFar(const std::string& path) {
    if (std::string real = os::realPathOf(path); !real.empty())
        return real;
    const std::string folder = folderOf(path);
    return absolutePath(folder == path ? path : realPathSoFar(folder) + '/' + fileNameOf(path));
}

} // namespace

bool InputFiles::contains(const std::string& path) const {
    if (!isFile(path))
        return false;
    if (!m_bySize)
        m_bySize = filesBySize(m_listers);
    const auto [first, last] = m_bySize->equal_range(fileInfoOf(path).size());
    return std::any_of(first, last, [&](const auto& input) { return os::isSameFile(input.second, path); });
}

std::string writtenPathOf(const std::string& path) {
    // A link to a file that does not exist yet has no canonical path.
    constexpr int mostLinks = 40;
    QFileInfo target = fileInfoOf(path);
    for (int links = 0; links < mostLinks && target.isSymLink(); ++links)
        target = QFileInfo(target.symLinkTarget());
    return realPathSoFar(target.filePath().toStdString());
}

} // namespace sheen::assets
