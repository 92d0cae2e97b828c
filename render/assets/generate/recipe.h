#pragma once

#include "render/assets/generate/generators.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <functional>

namespace sheen::assets {

/// A generator's parameters, with defaults filled in and numbers held to their ranges.
class GeneratorSettings {
public:
    GeneratorSettings(const Generator& generator, const Generated& source, const Image* image);

    glm::vec4 color(const std::string& name) const { return m_values.at(name); }
    float number(const std::string& name) const { return color(name).x; }
    int integer(const std::string& name) const;
    bool isOn(const std::string& name) const { return m_values.contains(name) && number(name) != 0; }

    /// Null unless the generator takes one.
    const Image* image() const { return m_image; }

private:
    std::map<std::string, glm::vec4> m_values;
    const Image* m_image;
};

struct Recipe {
    Generator generator;
    std::function<Texture(const GeneratorSettings&)> make;
};

/// Grey patterns, which become two colours or a normal map.
std::vector<Recipe> patternRecipes();
/// Textures in full colour, or of data.
std::vector<Recipe> pictureRecipes();
std::vector<Recipe> skyRecipes();

GeneratorParameter numberParameter(std::string name, std::string label, float value, float minimum, float maximum);
GeneratorParameter integerParameter(std::string name, std::string label, int value, int minimum, int maximum);
GeneratorParameter colorParameter(std::string name, std::string label, glm::vec4 value);
GeneratorParameter toggleParameter(std::string name, std::string label);
GeneratorParameter seedParameter();
GeneratorParameter sizeParameter(int value);

/// Evaluates `color` at the centre of each pixel of the unit square, on several threads at once.
Texture paintTexture(glm::ivec2 size, PixelFormat format, const std::function<glm::vec4(glm::vec2)>& color);

/// How much of a pixel of that width lies inside a shape, given the distance outside it.
float coverage(float distance, float pixel);

} // namespace sheen::assets
