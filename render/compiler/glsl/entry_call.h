#pragma once

#include "render/compiler/glsl/ports.h"
#include "render/compiler/glsl/stage_writer.h"

namespace sheen::glsl {

/// Generated code's call to one of the author's entry points.
class EntryCall {
public:
    /// An input's value; `vertex` is "[2]" for one of a per-vertex parameter, else empty.
    using Source = std::function<Value(const Port& input, const std::string& vertex)>;

    /// Adds to `body` the statements that gather the arguments and make the call. `tag` keeps their names unique.
    EntryCall(StageWriter& stage, const cg::Function& function, const std::string& tag, const Source& source,
              Lines& body);

    /// Where an output is after the call.
    Value place(const Port& output) const;

private:
    Prelude& m_prelude;
    std::unordered_map<const cg::Variable*, Value> m_roots; ///< Null is the result.
};

} // namespace sheen::glsl
