#pragma once

#include "render/compiler/fold/fold.h"
#include "render/pipeline/frame/plan.h"

#include <list>

namespace sheen::pipeline {

/// Gives draws their large programs without the code that their materials switch off.
///
/// All the draws of a program share one folded form, made for the values on which they agree. So a scene of many
/// materials never has more programs to compile than it had.
class FoldedPrograms {
public:
    void apply(Plan& plan);

private:
    struct Forms {
        std::list<fold::Folded> recent; ///< The newest first.
        std::uint64_t lastPlan = 0;
    };

    void forgetIdle();

    std::uint64_t m_plan = 0;
    std::map<std::shared_ptr<const glsl::Program>, Forms> m_forms;
};

} // namespace sheen::pipeline
