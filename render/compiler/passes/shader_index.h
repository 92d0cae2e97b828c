#pragma once

#include "render/compiler/passes/shader_library.h"
#include "render/compiler/passes/source_store.h"

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

namespace sheen::passes {

/// Finds shader files by the name they declare. A project is listed when it is first asked about. Thread-safe.
class ShaderIndex {
public:
    using NameReaders = decltype(LibraryOptions::nameReaders);

    ShaderIndex(std::shared_ptr<SourceStore> store, NameReaders nameReaders)
        : m_store(std::move(store)), m_nameReaders(std::move(nameReaders)) {}

    /// Looks in `project`, which may be empty, then among the built-in shaders. Of several, the one nearest to the
    /// file `asker` wins, and `asker` itself comes last of all.
    std::optional<std::string> find(std::string_view name, const std::string& project, const std::string& asker);

    /// By their paths. An empty `project` stands for the built-in shaders.
    std::map<std::string, std::string> namesIn(const std::string& project);
    /// The name that one which `find` has missed is most likely a misspelling of.
    std::optional<std::string> closest(std::string_view name, const std::string& project);

    /// Reads the file's name again. Returns whether an answer of `find` may have changed.
    bool update(const std::string& path);

private:
    using Clock = std::chrono::steady_clock;

    struct Listing {
        std::map<std::string, std::string> nameByPath;
        Clock::time_point madeAt;
    };

    void list(const std::string& root, Clock::duration maximumAge);
    std::optional<std::string> findIn(const std::string& root, std::string_view name, const std::string& asker);
    std::string nameOf(const std::string& path) const;
    bool isProjectShader(const std::string& path) const;

    std::shared_ptr<SourceStore> m_store;
    NameReaders m_nameReaders;
    std::mutex m_listingMutex; ///< Held while the disk is searched, so that threads do not repeat the work.
    std::shared_mutex m_mutex;
    std::map<std::string, Listing> m_listings;
};

} // namespace sheen::passes
