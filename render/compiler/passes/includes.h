#pragma once

#include "render/compiler/cg/input.h"
#include "render/compiler/passes/shader_library.h"
#include "render/compiler/passes/source_store.h"

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace sheen::passes {

/// Resolves the includes of one loaded shader. Each answer is kept, so variants that compile later see the same text
/// as the earlier ones, whatever has happened to the files since. Thread-safe.
class Includes {
public:
    Includes(std::shared_ptr<SourceStore> store, LibraryOptions options, std::string project);

    /// `name` is sought beside `from` and the files that led to it, in the project and its packages, in the include
    /// folders and then in the library.
    Result<cg::Source> resolve(std::string_view name, const SourceFile& from);

    /// Notes that the shader is made from the file too, whether that exists or not.
    void dependOn(const std::string& path);

    const LibraryOptions& options() const { return m_options; }
    const Dialect& dialect() const { return *m_options.dialect; }
    const std::string& project() const { return m_project; }
    bool dependsOn(const std::string& lowerCasePath) const;

private:
    Result<cg::Source> search(std::string_view name, const std::string& from);
    std::vector<std::string> searchFolders(const std::string& from) const;
    std::vector<std::string> foldersOfIncluders(const std::string& from) const;
    bool isInLibrary(const std::string& path) const;

    std::shared_ptr<SourceStore> m_store;
    LibraryOptions m_options;
    std::string m_project;
    mutable std::mutex m_mutex;
    std::map<std::pair<std::string, std::string>, Result<cg::Source>> m_resolved;
    std::map<std::string, std::vector<std::string>> m_includers; ///< For each included file, who included it.
    std::set<std::string> m_sought;                              ///< In lower case.
};

} // namespace sheen::passes
