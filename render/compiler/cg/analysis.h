#pragma once

#include "render/compiler/cg/context.h"
#include "render/compiler/cg/module.h"

namespace sheen::cg {

/// The two steps of analyse(), for a caller that acts on the first before it waits for the second.
class Analysis {
public:
    /// Preprocesses.
    explicit Analysis(Input input);

    /// It has only its preprocessor's record so far.
    const Module& module() const { return *m_module; }

    ModulePtr finish() &&;

private:
    Input m_input;
    std::shared_ptr<Module> m_module = std::make_shared<Module>();
    Context m_context;
    std::vector<Token> m_tokens;
};

} // namespace sheen::cg
