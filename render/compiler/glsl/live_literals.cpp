#include "render/compiler/glsl/live_literals.h"

#include <algorithm>

namespace sheen::glsl {
namespace {

constexpr std::size_t rememberedFamilies = 64;
constexpr std::ptrdiff_t mostLiveLiterals = 16;

std::vector<float> literalValues(const Program& program) {
    std::vector<float> values;
    for (const StageCode& code : program.stages)
        for (const LiteralSite& site : code.literals)
            values.push_back(site.value);
    return values;
}

std::shared_ptr<const Program> withUniforms(const Program& program, const std::vector<bool>& live) {
    auto result = std::make_shared<Program>(program);
    const std::string declaration =
        fmt::format("uniform float {}[{}];", liveValuesName, std::count(live.begin(), live.end(), true));
    std::size_t literal = 0;
    for (StageCode& code : result->stages) {
        std::string text;
        std::size_t begin = 0;
        for (const LiteralSite& site : code.literals) {
            const bool isLive = live[literal];
            ++literal;
            if (!isLive)
                continue;
            text.append(code.text, begin, site.offset - begin);
            text += fmt::format("{}[{}]", liveValuesName, result->liveValues.size());
            result->liveValues.push_back(site.value);
            begin = site.offset + site.length;
        }
        text.append(code.text, begin);
        // The blank line after the directives takes the declaration, so that no line moves.
        if (begin > 0)
            text.insert(text.find("\n\n") + 1, declaration);
        code.text = std::move(text);
        code.literals.clear();
    }
    computeHashes(*result);
    return result;
}

} // namespace

std::shared_ptr<const Program> LiveLiterals::adapt(const std::shared_ptr<const Program>& program) {
    std::vector<float> values = literalValues(*program);
    if (values.empty())
        return program;

    const auto known = std::find_if(m_recent.begin(), m_recent.end(), [&](const Family& family) {
        return family.shapeHash == program->shapeHash && family.values.size() == values.size();
    });
    if (known == m_recent.end()) {
        m_recent.push_front({program->shapeHash, values, std::vector<bool>(values.size())});
        if (m_recent.size() > rememberedFamilies)
            m_recent.pop_back();
        return program;
    }

    m_recent.splice(m_recent.begin(), m_recent, known);
    Family& family = m_recent.front();
    if (family.values == values)
        return program;
    for (std::size_t i = 0; i < values.size(); ++i)
        family.live[i] = family.live[i] || values[i] != family.values[i];
    if (std::count(family.live.begin(), family.live.end(), true) <= mostLiveLiterals)
        return withUniforms(*program, family.live);

    family.values = std::move(values);
    family.live.assign(family.live.size(), false);
    return program;
}

} // namespace sheen::glsl
