#include "editor/preview/variant_prefetch.h"

#include "editor/document/worker.h"

#include <set>

namespace sheen::editor {

passes::PassPtr passInSamePlace(const passes::Shader& before, const passes::PassPtr& pass,
                                const passes::Shader& after) {
    for (std::size_t sub = 0; sub < std::min(before.subShaders.size(), after.subShaders.size()); ++sub) {
        const std::vector<passes::PassPtr>& old = before.subShaders[sub].passes;
        const std::vector<passes::PassPtr>& now = after.subShaders[sub].passes;
        for (std::size_t index = 0; index < std::min(old.size(), now.size()); ++index) {
            if (old[index] == pass)
                return now[index];
        }
    }
    return nullptr;
}

VariantPrefetch::VariantPrefetch() {
    m_pool.setStackSize(Worker::stackBytes);
}

void VariantPrefetch::start(const gl::Frame& last, const std::map<std::string, passes::ShaderPtr>& newest) {
    m_pool.clear();
    bool isFirst = true;
    std::set<const passes::Variant*> seen;
    for (const auto& [draw, bind, label] : pipeline::drawsOf(last)) {
        if (seen.contains(label->variant.get()))
            continue;
        seen.insert(label->variant.get());
        const auto edited = newest.find(label->shader->path);
        if (edited == newest.end())
            continue;
        const passes::PassPtr pass = passInSamePlace(*label->shader, label->pass, *edited->second);
        if (!pass || pass == label->pass || pass->grabTexture())
            continue;
        // The caller needs the first at once, and would only wait for it.
        if (isFirst) {
            isFirst = false;
            continue;
        }
        m_pool.start([pass, key = label->variant->key] {
            try {
                pass->variant(key);
            } catch (...) {
                // The frame asks for the same variant, and reports what it throws.
            }
        });
    }
}

} // namespace sheen::editor
