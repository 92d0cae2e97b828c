#include "render/gl/input_binder.h"

#include "render/gl/codes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sheen::gl {
namespace {

bool fitsDriver(const assets::Texture& texture, const TextureLimits& limits) {
    using enum glsl::TextureShape;
    const int side = std::max(texture.layers.front().width, texture.layers.front().height);
    const auto layers = std::ssize(texture.layers);
    if (texture.shape == Volume)
        return side <= limits.volumeSide && layers <= limits.volumeSide;
    const bool isCube = texture.shape == Cube || texture.shape == CubeArray;
    return side <= (isCube ? limits.cubeSide : limits.flatSide) && layers <= limits.layers;
}

/// The names in the sets that the two do not have in the same order.
NameFilter namesThatMayDiffer(const Draw& before, const Draw& now) {
    std::span<const UniformsPtr> old = before.uniforms;
    std::span<const UniformsPtr> fresh = now.uniforms;
    while (!old.empty() && !fresh.empty() && old.back() == fresh.back()) {
        old = old.first(old.size() - 1);
        fresh = fresh.first(fresh.size() - 1);
    }
    // The last of its instances has taken the place of its first set.
    NameFilter names = before.instances.rows.empty() ? NameFilter() : before.uniforms.front()->names();
    for (std::size_t place = 0; place < std::max(old.size(), fresh.size()); ++place) {
        const Uniforms* one = place < old.size() ? old[place].get() : nullptr;
        const Uniforms* other = place < fresh.size() ? fresh[place].get() : nullptr;
        if (one && one != other)
            names |= one->names();
        if (other && one != other)
            names |= other->names();
    }
    return names;
}

} // namespace

void InputBinder::bind(const Draw& draw, LinkedProgram& linked) {
    Use& use = m_lastUses[&linked];
    const NameFilter changed = use.draw ? namesThatMayDiffer(*use.draw, draw) : ~NameFilter();
    const auto mayDiffer = [&](UniformName name, std::optional<UniformName> related) {
        return mayHold(changed, name) || (related && mayHold(changed, *related));
    };
    use.draw = &draw;
    for (UniformSlot& slot : linked.uniforms()) {
        if (mayDiffer(slot.name(), slot.texelSizeOf()))
            assignUniform(slot, draw);
    }

    const bool isOtherProgram = std::exchange(m_linked, &linked) != &linked;
    use.units.resize(linked.samplers().size());
    for (std::size_t index = 0; index < use.units.size(); ++index) {
        const SamplerSlot& slot = linked.samplers()[index];
        Unit& unit = use.units[index];
        if (mayDiffer(slot.texture, slot.settingsFrom))
            unit = {textureObject(slot, draw.texture(slot.texture)),
                    m_resources.samplers.get(samplingOf(slot, draw, m_frame), slot.comparesDepth)};
        else if (!isOtherProgram)
            continue;
        m_resources.state.bindTexture(index, textureTargetOf(slot.shape), unit.texture, unit.sampler);
    }
}

void InputBinder::beginInstances(LinkedProgram& linked) {
    m_instanceSlots.clear();
    for (UniformSlot& slot : linked.uniforms()) {
        if (const InstanceTable::Column* column = InstanceTable::columnOf(slot.name()))
            m_instanceSlots.emplace_back(&slot, column);
    }
}

void InputBinder::bindInstances(const Draw& draw, std::span<const std::uint32_t> rows) {
    for (const auto& [slot, column] : m_instanceSlots) {
        const bool isShared = draw.uniforms.front()->numbers(column->name).empty();
        m_instanceNumbers.clear();
        for (const std::uint32_t row : rows) {
            const std::span<const float> numbers =
                isShared ? draw.numbers(column->name) : draw.instances.table->numbersOf(row, *column);
            const std::size_t end = m_instanceNumbers.size() + column->count;
            m_instanceNumbers.insert(m_instanceNumbers.end(), numbers.begin(), numbers.end());
            m_instanceNumbers.resize(end);
        }
        slot->assign(m_instanceNumbers);
    }
}

void InputBinder::assignUniform(UniformSlot& slot, const Draw& draw) const {
    const std::span<const float> numbers = draw.numbers(slot.name());
    if (!numbers.empty() || !slot.texelSizeOf())
        return slot.assign(numbers);
    glm::vec2 size(1);
    const TextureRef* texture = draw.texture(*slot.texelSizeOf());
    if (const auto* target = std::get_if<TargetId>(texture))
        size = m_resources.targets[*target].size(0);
    else if (const auto* asset = std::get_if<assets::TexturePtr>(texture); asset && *asset)
        size = {(*asset)->layers.front().width, (*asset)->layers.front().height};
    slot.assign(std::array{1 / size.x, 1 / size.y, size.x, size.y});
}

/// A texture that is missing, or of another kind than the sampler, gives way to a default.
GLuint InputBinder::textureObject(const SamplerSlot& slot, const TextureRef* texture) {
    if (const auto* target = std::get_if<TargetId>(texture)) {
        const TargetPool::Surface& surface = m_resources.targets[*target];
        if (surface.textureTarget == textureTargetOf(slot.shape) && (surface.target.isDepth() || !slot.comparesDepth))
            return surface.texture.id();
    }
    if (slot.shape == glsl::TextureShape::Multisampled)
        return 0;
    if (slot.comparesDepth)
        return m_resources.textures.unshadowed(slot.shape);
    const auto* asset = std::get_if<assets::TexturePtr>(texture);
    if (asset && *asset && (*asset)->shape == slot.shape) {
        if (fitsDriver(**asset, m_resources.capabilities.textures))
            return m_resources.textures.get(*asset, m_frame.linearColorSpace);
        const assets::Image& first = (*asset)->layers.front();
        appendUnique(m_diagnostics,
                     {Diagnostic::error(code::overDriverLimit, {},
                                        phrase("the texture '{}' is too large for the graphics driver, at {}x{}x{}",
                                               (*asset)->name, first.width, first.height, (*asset)->layers.size()),
                                        Fault::Machine)});
    }
    assets::TexturePtr& grey = m_greyTextures[slot.shape];
    if (!grey)
        grey = assets::defaultTexture("gray", slot.shape);
    return m_resources.textures.get(grey, m_frame.linearColorSpace);
}

} // namespace sheen::gl
