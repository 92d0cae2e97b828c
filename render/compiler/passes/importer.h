#pragma once

#include "render/compiler/source/source_file.h"

#include <functional>

namespace sheen::passes {

struct ImportedShader {
    std::string text; ///< ShaderLab.
    /// For each line of the text, the place that it was made from. One without a file stands for the whole import.
    std::vector<Location> lineOrigins;
};

/// Turns one kind of file into ShaderLab.
struct Importer {
    /// Sees unsaved edits, and has the import repeated when the file changes.
    using Reader = std::function<Result<SourceFilePtr>(const std::string& path)>;

    std::string extension; ///< Lower case, without the dot.
    std::function<Result<ImportedShader>(const std::string& path, const Reader& read)> import;
};

/// Leads from the text that an importer wrote back to the user's files.
class SourceMap {
public:
    SourceMap(std::string path, ImportedShader imported);

    const SourceFilePtr& generated() const { return m_generated; }

    /// A place in any other file stays as it is.
    Location trace(const Location& place) const;
    void trace(Diagnostics& diagnostics) const;

private:
    std::string m_path;
    SourceFilePtr m_generated;
    std::vector<Location> m_lineOrigins;
};

} // namespace sheen::passes
