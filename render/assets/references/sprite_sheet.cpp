#include "render/assets/references/sprite_sheet.h"

#include "render/assets/generate/builtin_textures.h"
#include "render/assets/texture/image_file.h"
#include "render/assets/unity/imported_ids.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/unity_file.h"
#include "render/assets/unity/yaml.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

namespace sheen::assets {

namespace {

/// By Unity's SpriteAlignment. The number after the last stands for a pivot of the sprite's own.
glm::vec2 pivotOf(const UnityNode& alignment, const UnityNode& own) {
    constexpr glm::vec2 pivots[] = {{0.5f, 0.5f}, {0, 1}, {0.5f, 1}, {1, 1}, {0, 0.5f},
                                    {1, 0.5f},    {0, 0}, {0.5f, 0}, {1, 0}};
    const std::size_t choice = alignment.choice(std::size(pivots), std::size_t{0});
    return choice < std::size(pivots) ? pivots[choice] : own.vector(glm::vec2(0.5f));
}

} // namespace

Result<std::map<std::int64_t, Sprite>> readSprites(const std::string& path) {
    // The .meta file counts in the picture's pixels, however small the importer makes it.
    const Result<Image> image = readImage(path);
    if (!image)
        return tl::unexpected(image.error());
    const glm::vec2 pixels(image->width, image->height);
    const UnityNode meta =
        parseYaml(readText(metaPathOf(path), limits::sourceBytes).value_or(""), path).value_or(UnityNode());
    const UnityNode& importer = meta["TextureImporter"];
    const float pixelsPerUnit = std::max(importer["spritePixelsToUnits"].number(100), 0.001f);
    const auto cut = [&](glm::vec2 corner, glm::vec2 size, glm::vec2 pivot, const UnityNode& border) {
        size = glm::clamp(size, 1.0f, 1e6f);
        return Sprite{{ImageFile{path}},
                      {corner / pixels, size / pixels},
                      size / pixelsPerUnit,
                      pivot,
                      border.vector(glm::vec4(0)) / glm::vec4(size, size)};
    };

    constexpr int spriteClassId = 213;
    constexpr std::int64_t multiple = 2;
    std::map<std::int64_t, Sprite> sprites;
    if (importer["spriteMode"].integer(1) != multiple) {
        sprites[mainObjectId(spriteClassId)] =
            cut({0, 0}, pixels, pivotOf(importer["alignment"], importer["spritePivot"]), importer["spriteBorder"]);
        return sprites;
    }
    std::map<std::string, std::int64_t> listedIds;
    for (const auto& [id, listed] : listedFileIds(importer))
        listedIds[listed.name] = id;
    for (const UnityNode& stored : importer["spriteSheet"]["sprites"].children) {
        const UnityNode& rect = stored["rect"];
        const Sprite sprite = cut(rect.vector(glm::vec2(0)), {rect["width"].number(1), rect["height"].number(1)},
                                  pivotOf(stored["alignment"], stored["pivot"]), stored["border"]);
        sprites[stored["internalID"].integer(0)] = sprites[listedIds[stored["name"].text]] = sprite;
    }
    return sprites;
}

std::optional<Sprite> builtinSprite(const AssetReference& reference) {
    for (const BuiltinTexture& texture : builtinTextures()) {
        // Unity's are 32 pixels wide, at 200 to the unit, with a border of 10.
        if (texture.hasSprite && reference.guid == texture.guid && reference.fileId == texture.fileId + 1)
            return Sprite{.texture = {Generated{std::string(texture.name)}},
                          .size = glm::vec2(0.16f),
                          .border = glm::vec4(0.3125f)};
    }
    return std::nullopt;
}

} // namespace sheen::assets
