#include "render/compiler/cg/scope.h"

#include <algorithm>

namespace sheen::cg {

void Scope::close() {
    for (; m_bindings.size() > m_marks.back(); m_bindings.pop_back())
        m_latest[indexOf(m_bindings.back().name)] = m_bindings.back().earlier;
    m_marks.pop_back();
}

void Scope::bind(Word name, std::variant<Variable*, const Type*, Function*> meaning, Place place) {
    std::uint32_t& latest = m_latest[indexOf(name)];
    m_bindings.push_back({name, meaning, place, depth(), false, latest});
    latest = static_cast<std::uint32_t>(m_bindings.size() - 1);
}

const Type* Scope::findType(Word name, Place from) const {
    const Binding* binding = find<const Type*>(name, from);
    return binding ? std::get<const Type*>(binding->meaning) : nullptr;
}

std::vector<const Function*> Scope::findFunctions(Word name, Place from) const {
    std::vector<const Function*> functions;
    for (const bool isOwn : {false, true}) {
        for (std::uint32_t index = m_latest[indexOf(name)]; index != 0; index = m_bindings[index].earlier) {
            const Binding& binding = m_bindings[index];
            const auto* function = std::get_if<Function*>(&binding.meaning);
            if (function && isVisible(binding, from) && isOwn == (binding.place.isLibrary == from.isLibrary))
                functions.push_back(*function);
        }
    }
    std::ranges::reverse(functions);
    return functions;
}

} // namespace sheen::cg
