#pragma once

#include "editor/document/worker.h"
#include "render/compiler/passes/shader.h"

#include <map>

namespace sheen::editor {

class Session;

/// Keeps the shaders of one scene parsed and compiled, on a thread of its own, as their code changes.
class ShaderSet : public QObject {
    Q_OBJECT

public:
    explicit ShaderSet(Session& session);

    /// Forgets every shader, for a new input whose loading found `warnings`.
    void reset(Diagnostics warnings);
    void setLoadWarnings(Diagnostics warnings);
    void setPaths(std::vector<std::string> paths);

    /// Null until it has loaded. While the code is too broken to list its properties, the last version that could.
    passes::ShaderPtr find(const std::string& path) const;
    /// What loading the input and compiling the shaders found.
    const Diagnostics& diagnostics() const { return m_diagnostics; }
    bool isIdle() const { return m_worker.isIdle(); }

signals:
    void changed(); ///< find() has a new answer for some path.
    void diagnosticsChanged();

private:
    void reload();
    void take(std::vector<passes::ShaderPtr> loaded);
    void compile(std::vector<passes::ShaderPtr> shaders);

    Session& m_session;
    std::vector<std::string> m_paths;
    std::map<std::string, passes::ShaderPtr> m_shaders;
    Diagnostics m_loadWarnings;
    Diagnostics m_diagnostics;
    Worker m_worker;
};

} // namespace sheen::editor
