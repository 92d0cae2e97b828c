#pragma once

#include "render/scene/unity/expansion.h"
#include "render/scene/unity/library.h"

namespace sheen::scene::unity {

/// Thrown for what ends an import.
struct ImportFailure {
    Diagnostic diagnostic;
};

/// Reads a scene, a prefab or a model with all the prefabs that it needs, each once, and expands them. What it gives
/// points into it and into the library.
class Assembler {
public:
    /// `step` hears the share done, and may throw.
    Assembler(Library& library, Diagnostics& diagnostics, std::function<void(float)> step)
        : m_library(library), m_diagnostics(diagnostics), m_step(std::move(step)) {}

    /// Throws ImportFailure.
    std::shared_ptr<const Assembly> assemble(const std::string& path);

private:
    struct Source {
        const std::string* path = nullptr;
        Document document;
        std::vector<Source*> prefabs; ///< For each instance; null where there is none to be had.
        std::int64_t objects = 0;     ///< Its GameObjects, once expanded.
        std::int64_t records = 0;
        int nesting = 0;
        bool isBeingRead = false;
        std::shared_ptr<const Assembly> assembly;
    };

    Result<Source*> read(const std::string& path, int depth);
    Result<void> readFile(Source& source, int depth);
    Source* readPrefab(const Source& user, const Document::Entry& instance, int depth);
    std::shared_ptr<const Assembly> expanded(Source& source, bool isPrefab);

    Library& m_library;
    Diagnostics& m_diagnostics;
    std::function<void(float)> m_step;
    float m_done = 0;
    std::map<std::string, Result<Source>> m_sources;
    std::set<std::string> m_reportedPrefabs;
};

} // namespace sheen::scene::unity
