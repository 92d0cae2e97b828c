#include "render/assets/generate/generators.h"

#include "render/assets/base/codes.h"
#include "render/assets/generate/recipe.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

std::vector<Recipe> allRecipes() {
    std::vector<Recipe> all = patternRecipes();
    for (const auto& more : {pictureRecipes(), skyRecipes()})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

} // namespace

std::vector<Generator> generators() {
    std::vector<Generator> all;
    for (Recipe& recipe : allRecipes())
        all.push_back(std::move(recipe.generator));
    return all;
}

bool isNormalMap(const Generated& source) {
    const std::vector<Generator> all = generators();
    const auto found = std::ranges::find(all, source.generator, &Generator::name);
    return found != all.end() && (found->makesNormals || GeneratorSettings(*found, source, nullptr).isOn("normalMap"));
}

Result<Texture> generateTexture(const Generated& source, const Image* image) {
    const std::vector<Recipe> recipes = allRecipes();
    std::vector<std::string_view> names;
    names.reserve(recipes.size());
    for (const Recipe& recipe : recipes)
        names.push_back(recipe.generator.name);
    const auto found = std::find(names.begin(), names.end(), source.generator);
    if (found == names.end())
        return failure(code::unknownBuiltinAsset, {},
                       phrase("there is no generator called '{}'", source.generator) +
                           didYouMean(source.generator, names));
    const Recipe& recipe = recipes[static_cast<std::size_t>(found - names.begin())];

    names.clear();
    for (const GeneratorParameter& parameter : recipe.generator.parameters)
        names.push_back(parameter.name);
    for (const auto& [name, value] : source.parameters)
        if (std::find(names.begin(), names.end(), name) == names.end())
            return failure(code::invalidTextureSource, {},
                           phrase("the generator '{}' has no parameter '{}'", source.generator, name) +
                               didYouMean(name, names));
    if (recipe.generator.takesImage && !image)
        return failure(code::invalidTextureSource, {},
                       phrase("the generator '{}' needs an image to work from", source.generator));

    Texture texture = recipe.make(GeneratorSettings(recipe.generator, source, image));
    texture.name = source.generator;
    return texture;
}

} // namespace sheen::assets
