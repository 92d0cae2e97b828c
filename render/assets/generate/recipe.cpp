#include "render/assets/generate/recipe.h"

#include "render/assets/values/parallel_rows.h"

#include <algorithm>
#include <cmath>

namespace sheen::assets {

GeneratorSettings::GeneratorSettings(const Generator& generator, const Generated& source, const Image* image)
    : m_image(image) {
    for (const GeneratorParameter& parameter : generator.parameters) {
        const auto given = source.parameters.find(parameter.name);
        glm::vec4 value = given == source.parameters.end() ? parameter.defaultValue : given->second;
        if (parameter.kind != GeneratorParameter::Kind::Color)
            value.x = std::fmin(std::fmax(value.x, parameter.minimum), parameter.maximum);
        m_values[parameter.name] = value;
    }
}

int GeneratorSettings::integer(const std::string& name) const {
    return static_cast<int>(std::lround(number(name)));
}

GeneratorParameter numberParameter(std::string name, std::string label, float value, float minimum, float maximum) {
    return {std::move(name), std::move(label), GeneratorParameter::Kind::Number, {value, 0, 0, 0}, minimum, maximum};
}

GeneratorParameter integerParameter(std::string name, std::string label, int value, int minimum, int maximum) {
    return {std::move(name),
            std::move(label),
            GeneratorParameter::Kind::Integer,
            {value, 0, 0, 0},
            static_cast<float>(minimum),
            static_cast<float>(maximum)};
}

GeneratorParameter colorParameter(std::string name, std::string label, glm::vec4 value) {
    return {std::move(name), std::move(label), GeneratorParameter::Kind::Color, value};
}

GeneratorParameter toggleParameter(std::string name, std::string label) {
    return {std::move(name), std::move(label), GeneratorParameter::Kind::Toggle};
}

GeneratorParameter seedParameter() {
    return integerParameter("seed", phrase("Seed"), 0, 0, 999);
}

GeneratorParameter sizeParameter(int value) {
    return integerParameter("size", phrase("Size"), value, 16, 2048);
}

Texture paintTexture(glm::ivec2 size, PixelFormat format, const std::function<glm::vec4(glm::vec2)>& color) {
    Image image = Image::blank(size.x, size.y, format);
    forEachRow(size.y, std::int64_t{size.x} * size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x)
            image.setPixel(x, y, color((glm::vec2(x, y) + 0.5f) / glm::vec2(size)));
    });
    Texture texture{.srgb = format == PixelFormat::Rgba8, .sampling = {.filter = Filter::Trilinear, .anisotropy = 4}};
    texture.layers.push_back(std::move(image));
    return texture;
}

float coverage(float distance, float pixel) {
    return std::clamp(0.5f - distance / pixel, 0.0f, 1.0f);
}

} // namespace sheen::assets
