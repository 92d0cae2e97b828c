#include "render/assets/texture/cubemap.h"

#include "render/assets/base/codes.h"
#include "render/assets/texture/image_edits.h"
#include "render/assets/values/cube_direction.h"
#include "render/assets/values/parallel_rows.h"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace sheen::assets {
namespace {

constexpr int largestProjectedFace = 2048;

/// A grid of squares, and the cell that holds each face.
struct FaceGrid {
    int columns;
    int rows;
    std::array<int, 6> cells;
};

constexpr FaceGrid faceGrids[] = {
    {4, 3, {6, 4, 1, 9, 5, 7}}, {3, 4, {5, 3, 1, 7, 4, 10}}, {6, 1, {0, 1, 2, 3, 4, 5}}, {1, 6, {0, 1, 2, 3, 4, 5}}};

const FaceGrid* faceGridOf(const Image& image) {
    const auto found = std::ranges::find_if(faceGrids, [&](const FaceGrid& grid) {
        return image.width / grid.columns == image.height / grid.rows && image.width >= grid.columns;
    });
    return found == std::end(faceGrids) ? nullptr : found;
}

void mirrorColumns(Image& image) {
    const Image original = image;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.setPixel(x, y, original.pixel(image.width - 1 - x, y));
    }
}

std::vector<Image> facesOfGrid(const Image& image, const FaceGrid& grid) {
    std::vector<Image> cells = cutIntoCells(image, grid.columns, grid.rows);
    std::vector<Image> faces;
    for (const int cell : grid.cells) {
        Image& face = faces.emplace_back(std::move(cells[cell]));
        // The foot of a standing cross unfolds upside down.
        if (grid.rows == 4 && faces.size() == 6)
            mirrorColumns(face);
        else
            flipRows(face);
    }
    return faces;
}

template <class Lookup>
std::vector<Image> projectedFaces(int wantedSide, PixelFormat format, Lookup lookup) {
    const int side = std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(wantedSide))), largestProjectedFace);
    std::vector<Image> faces(6, Image::blank(side, side, format));
    forEachRow(6 * side, std::int64_t{6} * side * side, [&](int row) {
        const int face = row / side;
        const int y = row % side;
        for (int x = 0; x < side; ++x) {
            const glm::vec2 point = (glm::vec2(x, y) + 0.5f) / static_cast<float>(side);
            faces[face].setPixel(x, y, lookup(glm::normalize(cubeDirection(face, point.x, point.y))));
        }
    });
    return faces;
}

} // namespace

Result<std::vector<Image>> cubeFaces(const Image& image, CubeLayout layout) {
    if (layout == CubeLayout::Automatic || layout == CubeLayout::Faces) {
        if (const FaceGrid* grid = faceGridOf(image))
            return facesOfGrid(image, *grid);
        if (layout == CubeLayout::Faces)
            return failure(code::invalidTextureSource, {},
                           phrase("a cubemap's cross must have the proportions 4:3 or 3:4, and its strip 6:1 or 1:6"));
        layout = 2 * image.width > 3 * image.height ? CubeLayout::Panorama : CubeLayout::MirrorBall;
    }
    if (layout == CubeLayout::Panorama) {
        return projectedFaces(image.width / 4, image.format, [&](glm::vec3 direction) {
            const glm::vec2 angles(std::atan2(direction.x, direction.z) / 2,
                                   std::asin(std::clamp(direction.y, -1.0f, 1.0f)));
            return sampleImage(image, angles / glm::pi<float>() + 0.5f, true);
        });
    }
    return projectedFaces(image.width / 2, image.format, [&](glm::vec3 direction) {
        const glm::vec3 halfway = direction - glm::vec3(0, 0, 1);
        return sampleImage(image, glm::vec2(halfway) / std::max(glm::length(halfway), 1e-6f) * 0.5f + 0.5f);
    });
}

Image cubeStrip(const std::vector<Image>& faces) {
    Image strip = joinSideBySide(faces);
    flipRows(strip);
    return strip;
}

} // namespace sheen::assets
