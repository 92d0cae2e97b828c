#pragma once

#include "render/assets/base/progress.h"
#include "render/compiler/source/diagnostic.h"

#include <string>
#include <vector>

namespace sheen::assets {

struct UnpackedPackage {
    std::vector<std::string> assets; ///< Absolute paths, sorted.
    Diagnostics warnings;            ///< Entries that were left out, and why.
};

/// Unpacks a .unitypackage into `folder`, which is created. Nothing is written outside it, and no file is replaced.
Result<UnpackedPackage> unpackPackage(const std::string& path, const std::string& folder,
                                      const Progress& progress = {});

struct PackageEntry {
    std::string pathname; ///< "Assets/...".
    std::string guid;
    std::string bytes;
    std::string meta;
};

Result<void> writePackage(const std::string& path, const std::vector<PackageEntry>& entries);

} // namespace sheen::assets
