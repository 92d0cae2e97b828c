#include "render/scene/unity/omissions.h"

#include "render/assets/base/codes.h"

#include <algorithm>
#include <span>

namespace sheen::scene::unity {

void Omissions::add(Code code, std::string what, Severity severity) {
    appendUnique(m_pending, {{.severity = severity, .message = std::move(what), .code = code}});
}

void Omissions::finish(const Record& object, const std::string& name) {
    constexpr int mostListed = 200;
    if (m_pending.empty())
        return;
    std::ranges::stable_sort(m_pending, {}, &Diagnostic::severity);
    Diagnostic all = m_pending.front();
    for (const Diagnostic& next : std::span(m_pending).subspan(1))
        all.message = phrase("{}; {}", all.message, next.message);
    m_pending.clear();

    // In a binary file or a model, objects have no lines to tell them apart.
    if (!m_seen.emplace(object.file, object.line, (object.line > 0 ? "" : name) + all.message).second)
        return;
    if (++m_listed[all.severity] > mostListed) {
        ++m_unlisted;
        return;
    }
    all.location = object.location();
    all.message = phrase("'{}' is shown without {}", name, all.message);
    m_diagnostics.push_back(std::move(all));
}

void Omissions::finishAll(const std::string& input) {
    if (m_unlisted > 0)
        m_diagnostics.push_back(Diagnostic::note(code::notShown, {input},
                                                 phrase("{} more objects have parts that are not shown", m_unlisted)));
}

} // namespace sheen::scene::unity
