#pragma once

#include "render/compiler/source/source_file.h"

#include <functional>

namespace sheen::passes {

struct ImportedShader {
    /// Bytes [begin, end) of the text, and what they were made from. Where several overlap, the shortest counts.
    struct Origin {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        Location place;
        std::string title; ///< A node's name, as its graph shows it.
    };

    /// A texture that the imported file gives to a property, as a shader's .meta file would.
    struct Texture {
        std::string property;
        std::string guid;
        std::int64_t fileId = 0;
        Location place;
    };

    /// Properties that the inspector shows under one heading.
    struct Category {
        std::string title;
        std::vector<std::string> properties;
    };

    std::string text; ///< ShaderLab.
    std::vector<Origin> origins;
    std::vector<Texture> textures;
    std::vector<Category> categories;
    std::vector<std::string> parts; ///< The sub-graphs and Custom Function files that it refers to, at any depth.
    Diagnostics diagnostics;        ///< With errors among them, the text still has the properties.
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
    const ImportedShader& imported() const { return m_imported; }

    /// Null for a place in another file, or in text that stands for the whole import.
    const ImportedShader::Origin* originAt(const Location& place) const;

    /// A place in any other file stays as it is.
    Location trace(const Location& place) const;
    void trace(Diagnostics& diagnostics) const;

private:
    std::string m_path;
    SourceFilePtr m_generated;
    ImportedShader m_imported;
};

} // namespace sheen::passes
