#pragma once

#include "render/compiler/passes/includes.h"
#include "render/compiler/passes/surface/model.h"

#include <memory>

namespace sheen::passes {

/// What was lately compiled from one shader file, in any state of its text and of its include files. An edit therefore
/// compiles only the programs whose tokens it changed. Thread-safe.
class CompileCache {
public:
    /// When an include file has changed, a new cache takes over what `earlier` has compiled.
    CompileCache(std::shared_ptr<SourceStore> store, LibraryOptions options, std::string project,
                 const CompileCache* earlier = nullptr);
    ~CompileCache();

    /// What compileVariant gives.
    Variant variant(const VariantSource& source, const Location& block);

    /// Analyses a surface shader's own code. Null after errors.
    std::shared_ptr<const surface::Model> surfaceModel(const cg::Input& code, const surface::Options& options,
                                                       Diagnostics& errors);

    Includes includes;

private:
    struct Entries;
    std::shared_ptr<Entries> m_entries;
};

} // namespace sheen::passes
