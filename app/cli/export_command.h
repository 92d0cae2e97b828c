#pragma once

#include "app/cli/overrides.h"
#include "app/cli/terminal.h"

#include <string>

namespace sheen::app {

struct ExportRequest {
    enum class Format { Mat, UnityPackage, Sheenmat, Glsl };

    std::string input;
    std::string output;
    std::string material; ///< Among those of a scene. Empty is the one that it opens on.
    Format format = Format::Mat;
    bool convertsGraph = false;
    MaterialOverrides overrides;
};

ExitStatus runExport(const ExportRequest& request, const passes::LibraryOptions& library);

} // namespace sheen::app
