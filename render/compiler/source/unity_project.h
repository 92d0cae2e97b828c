#pragma once

#include "render/compiler/source/unity_packages.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sheen {

/// Where a project keeps its files. Includes, GUIDs and shader names are all sought by it.
struct UnityProject {
    enum class Kind {
        Whole,   ///< A folder that Unity would open.
        Package, ///< The root is a package that was opened on its own.
        Loose,   ///< Any other folder, which may be a whole home folder.
    };

    std::string root;
    Kind kind = Kind::Loose;
    Packages packages;
    /// From ProjectVersion.txt, else the oldest that the project's own packages allow.
    std::optional<UnityVersion> version;

    /// The packages that a walk down from the root does not reach: those in Library, and those elsewhere.
    std::vector<Package> outerPackages() const;

    /// The innermost of the packages that holds the file or folder, or is it.
    const Package* packageOf(const std::string& path) const;

    /// Whether the file is one of the project's assets, which its materials can refer to by GUID.
    bool imports(const std::string& path) const;

    /// Where Unity's path "Packages/NAME/..." leads, if the project has that package.
    std::optional<std::string> pathInPackage(std::string_view unityPath) const;
};

/// Whether the folder holds Assets, or the settings of a project whose Assets was empty and so is not in its
/// repository.
bool isProjectRoot(const std::string& folder);

/// The name in "Packages/NAME/...", in lower case.
std::optional<std::string> packageNameIn(std::string_view unityPath);

/// The project whose root, as projectOf gives it, is `root`. Never null. Answers are kept for a few seconds, so asking
/// is cheap. Thread-safe.
std::shared_ptr<const UnityProject> projectAt(const std::string& root);

/// How a file in `folder` includes `path`. Unity knows a package's files as Packages/NAME/..., wherever they lie.
std::string includeNameOf(const std::string& path, const std::string& folder);

/// Drops the kept answers if they may have come from that file.
void forgetProjectFile(const std::string& path);

} // namespace sheen
