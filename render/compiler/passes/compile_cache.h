#pragma once

#include "render/compiler/passes/includes.h"
#include "render/compiler/passes/surface/model.h"

#include <memory>

namespace sheen::passes {

/// What was lately compiled from one shader file, in any state of its text. An edit therefore compiles only the
/// programs whose tokens it changed. The cache is dropped when an include file changes. Thread-safe.
class CompileCache {
public:
    CompileCache(std::shared_ptr<SourceStore> store, LibraryOptions options, std::string project);
    ~CompileCache();

    /// What compileVariant gives.
    Variant variant(const VariantSource& source, const Location& block);

    /// Analyses a surface shader's own code. Null after errors.
    std::shared_ptr<const surface::Model> surfaceModel(const cg::Input& code, const surface::Options& options,
                                                       Diagnostics& errors);

    Includes includes;

private:
    struct Entries;
    std::unique_ptr<Entries> m_entries;
};

} // namespace sheen::passes
