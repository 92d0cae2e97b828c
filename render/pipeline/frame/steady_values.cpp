#include "render/pipeline/frame/steady_values.h"

#include "render/pipeline/frame/texture_units.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace sheen::pipeline {
namespace {

bool isMaterials(const gl::UniformsPtr& uniforms) {
    return uniforms && uniforms->isSteady("");
}

/// An unknown channel is a NaN, and equal to another.
bool haveSameBits(const fold::InputValue& first, const fold::InputValue& second) {
    using Bits = std::array<std::uint32_t, 4>;
    return std::bit_cast<Bits>(first) == std::bit_cast<Bits>(second);
}

fold::InputValue texelOf(const assets::Texture& texture, bool linearColorSpace) {
    const glm::vec4 color = texture.layers.front().pixel(0, 0);
    fold::InputValue texel{color.r, color.g, color.b, color.a};
    for (float& channel : std::span(texel).first(3)) {
        // Drivers decode sRGB by approximations of their own.
        if (texture.srgb && linearColorSpace && channel != 0 && channel != 1)
            channel = std::numeric_limits<float>::quiet_NaN();
    }
    return texel;
}

} // namespace

bool SteadyValues::add(const gl::Draw& draw) {
    if (std::ranges::none_of(draw.uniforms, isMaterials))
        return false;
    for (const gl::UniformsPtr& set : draw.uniforms) {
        if (!set || (m_last && std::ranges::count(m_last->uniforms, set) > 0))
            continue;
        if (isMaterials(set)) {
            addMaterial(*set);
        } else {
            m_others.push_back(set.get());
            m_otherNames |= set->names();
        }
    }
    m_last = &draw;
    return true;
}

void SteadyValues::addMaterial(const gl::Uniforms& material) {
    m_materials.insert(&material);
}

bool SteadyValues::isSetByEngine(gl::UniformName name) const {
    return gl::mayHold(m_otherNames, name) && std::ranges::any_of(m_others, [&](const gl::Uniforms* set) {
               return !set->numbers(name).empty() || set->texture(name);
           });
}

std::optional<fold::InputValue> SteadyValues::valueIn(const gl::Uniforms& material, const fold::Input& input) const {
    const gl::UniformName name(input.name);
    if (!material.isSteady(name))
        return std::nullopt;
    if (input.shape) {
        const assets::TexturePtr texture = defaultTextureIn(material.texture(name), *input.shape);
        return texture && texture->shape == input.shape ? std::optional(texelOf(*texture, m_linearColorSpace))
                                                        : std::nullopt;
    }
    const std::span<const float> numbers = material.numbers(name);
    if (const auto measured = numbers.empty() ? gl::textureMeasuredBy(input.name) : std::nullopt) {
        const bool isOneTexel =
            !isSetByEngine(*measured) && defaultTextureIn(material.texture(*measured), glsl::TextureShape::Flat);
        return isOneTexel ? std::optional(fold::InputValue{1, 1, 1, 1}) : std::nullopt;
    }
    fold::InputValue value{};
    std::ranges::copy(numbers.first(std::min(numbers.size(), value.size())), value.begin());
    return value;
}

std::optional<fold::InputValue> SteadyValues::operator()(const fold::Input& input) const {
    // The engine sets its own only where they apply, so they come and go with the view.
    if (input.name.starts_with("unity_") || m_moving->contains(input.name) ||
        isSetByEngine(gl::UniformName(input.name)))
        return std::nullopt;
    std::optional<fold::InputValue> agreed;
    for (const gl::Uniforms* material : m_materials) {
        const std::optional<fold::InputValue> value = valueIn(*material, input);
        if (!value || (agreed && !haveSameBits(*agreed, *value)))
            return std::nullopt;
        agreed = value;
    }
    return agreed;
}

bool SteadyValues::bearOut(std::span<const fold::Assumption> assumptions) const {
    return std::ranges::all_of(assumptions, [&](const fold::Assumption& assumed) {
        const std::optional<fold::InputValue> value = (*this)(assumed.input);
        return value && haveSameBits(*value, assumed.value);
    });
}

} // namespace sheen::pipeline
