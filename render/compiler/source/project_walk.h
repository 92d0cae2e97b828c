#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

// How the files of a project are found, for GUIDs, shader names and the list of assets alike.
namespace sheen {

/// Unity passes over names that start with a dot or end in a tilde.
bool isHiddenName(std::string_view name);

/// Packages keep their samples in a folder such as Samples~, which a user may still open.
enum class TildeFolders { Skipped, Listed };

struct FolderListing {
    std::vector<std::string> files;
    std::vector<std::string> folders; ///< Sorted.
};

/// What a folder of the project at `root` holds, without hidden names and Unity's caches. A link to a folder gives its
/// target, unless that would list the project a second time.
FolderListing listFolder(const std::string& folder, const std::string& root,
                         TildeFolders tildeFolders = TildeFolders::Skipped);

/// Visits each folder once, even when links join them in a ring or several walks reach it.
class FolderWalk {
public:
    enum class Order { DepthFirst, BreadthFirst };

    /// The folders to go on to, or nothing to stop the walk.
    using Subfolders = std::optional<std::vector<std::string>>;

    void walk(const std::vector<std::string>& starts, Order order,
              const std::function<Subfolders(const std::string& folder)>& visit);

    float fractionDone() const;

private:
    std::set<std::string> m_seen;
    std::size_t m_waiting = 0;
};

} // namespace sheen
