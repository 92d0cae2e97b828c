#pragma once

#include "render/compiler/cg/module.h"
#include "render/compiler/trace/site.h"

#include <map>
#include <set>
#include <unordered_set>

namespace sheen::trace {

struct SiteOptions {
    bool hasCode = true;                   ///< Without it, only the stage's outputs are recorded.
    const SourceFile* generated = nullptr; ///< Like a library's, its functions are passed over.
    bool hasOperations = false;            ///< Also the parts of each expression, for findOrigin.
    /// The only statements that the material lets run, if that is known. The driver is spared the others.
    std::optional<std::unordered_set<const cg::Stmt*>> reached;
};

/// Where a trace of one stage takes its records. It keeps the module alive.
class SiteMap {
public:
    SiteMap(cg::ModulePtr module, const cg::Function& entry, const SiteOptions& options);

    const cg::Function& entry() const { return m_entry; }
    bool hasOperations() const { return m_hasOperations; }
    /// Whether it is stepped through. In the GLSL it then has a last parameter for the Call.
    bool traces(const cg::Function& function) const { return m_traced.contains(&function); }
    bool mayRun(const cg::Stmt& statement) const { return !m_reached || m_reached->contains(&statement); }

    const std::vector<Site>& sites() const { return m_sites; }
    const Site& operator[](SiteId id) const { return m_sites[static_cast<std::size_t>(id)]; }
    /// `node` is the function, variable, statement or expression that the site belongs to.
    SiteId find(const void* node, SiteKind kind) const;

    SiteId addOutput(std::string name, const cg::Type& type);

private:
    class Builder;

    cg::ModulePtr m_module;
    const cg::Function& m_entry;
    bool m_hasOperations;
    std::optional<std::unordered_set<const cg::Stmt*>> m_reached;
    std::set<const cg::Function*> m_traced;
    std::vector<Site> m_sites;
    std::map<std::pair<const void*, SiteKind>, SiteId> m_ids;
};

using SiteMapPtr = std::shared_ptr<const SiteMap>;

} // namespace sheen::trace
