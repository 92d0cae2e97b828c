#pragma once

#include "render/compiler/passes/importer.h"
#include "render/compiler/passes/shader.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sheen::passes {

struct LibraryOptions {
    std::vector<std::string> includeFolders;
    std::string unityIncludes; ///< A Unity install's CGIncludes, used in place of ours.
    const Dialect* dialect = &builtin::dialect();
    bool keepsModules = true;        ///< Large programs need them to be folded, and they run to megabytes.
    std::vector<Importer> importers; ///< A file that none of them takes is read as ShaderLab.
    /// By extension, how the name of an imported file's shader is told without importing it.
    std::map<std::string, std::function<std::string(const std::string& path)>> nameReaders;
};

/// Loads shaders and their includes, and keeps them until one of their files changes. Thread-safe.
class ShaderLibrary {
public:
    explicit ShaderLibrary(LibraryOptions options = {});
    ~ShaderLibrary();

    /// Never null: a broken or missing file gives a shader with diagnostics.
    ShaderPtr load(const std::string& path);

    /// The shader called `name` in `project`, else among the built-in ones, else null. `project` may be empty.
    ShaderPtr find(const std::string& name, const std::string& project);

    /// The name that each shader file declares, by its path: those of `project`, or with none the built-in ones.
    std::map<std::string, std::string> namesIn(const std::string& project);

    /// A file as an importer sees it: with unsaved edits, else as it was when first read.
    Result<SourceFilePtr> read(const std::string& path);

    /// What a change has made obsolete. Freeing a large shader takes milliseconds, which a caller may spend elsewhere.
    using Forgotten = std::vector<std::shared_ptr<const void>>;

    /// Makes `text` stand in for the file, which need not exist. Without text, the disk counts again.
    Forgotten setUnsavedText(const std::string& path, std::optional<std::string_view> text);

    /// Forgets whatever was made from the file.
    Forgotten invalidate(const std::string& path);

    /// The files on disk that were read, or sought in vain, so far.
    std::vector<std::string> dependencies() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace sheen::passes
