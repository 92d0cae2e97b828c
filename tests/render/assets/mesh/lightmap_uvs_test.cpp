#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/mesh/flat_triangle.h"
#include "render/assets/mesh/lightmap_uvs.h"
#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/surfaces.h"
#include "tests/support/registry.h"

namespace sheen::test {

class LightmapUvsTest : public QObject {
    Q_OBJECT

    /// Three turns of a ramp, which would cover itself if it were simply projected.
    static assets::Mesh spiralRamp() {
        constexpr int steps = 96;
        assets::Mesh mesh;
        for (int step = 0; step <= steps; ++step) {
            const float angle = glm::radians(3 * 360.0f * static_cast<float>(step) / steps);
            for (const float radius : {0.5f, 1.0f})
                assets::addVertex(mesh, {radius * std::cos(angle), angle / 15, radius * std::sin(angle)}, {0, 1, 0},
                                  {1, 0, 0}, {0, 0});
        }
        assets::joinVertexGrid(mesh, 1, steps);
        assets::completeMesh(mesh);
        return mesh;
    }

private slots:
    void eachTexelLiesOnOnePlaceOfTheSameSurface_data() {
        QTest::addColumn<QString>("name");
        for (const std::string_view name : assets::builtinMeshNames())
            QTest::newRow(std::string(name).c_str()) << QString::fromUtf8(name);
        QTest::newRow("spiral") << "spiral";
    }
    void eachTexelLiesOnOnePlaceOfTheSameSurface() {
        QFETCH(QString, name);
        const assets::Mesh source = assets::builtinMesh(name.toStdString()).value_or(spiralRamp());
        const glm::vec3 scale = glm::vec3(30, 22, 12) / (name.endsWith("plane") ? 10.0f : 1.0f);
        const assets::UnwrappedMesh unwrapped = assets::unwrapForLightmap(source, scale);
        const assets::Mesh& mesh = unwrapped.mesh;
        QVERIFY(assets::holdsTogether(mesh));
        QVERIFY(assets::hasLightmapUvs(mesh));

        std::map<std::pair<int, int>, glm::vec3> read;
        float area = 0;
        float texels = 0;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            assets::FlatTriangle flat;
            glm::mat3 points;
            for (int corner = 0; corner < 3; ++corner) {
                const std::uint32_t vertex = mesh.indices[first + corner];
                QVERIFY(mesh.positions[vertex] == source.positions[source.indices[first + corner]]);
                QVERIFY(mesh.uvs[0][vertex] == source.uvs[0][source.indices[first + corner]]);
                flat.corners[corner] = mesh.uvs[1][vertex] * glm::vec2(unwrapped.size);
                points[corner] = mesh.positions[vertex] * scale;
            }
            area += glm::length(glm::cross(points[1] - points[0], points[2] - points[0]));
            texels += std::abs(flat.cross());
            // All that a bilinear read of it takes.
            flat.forEachCell(0.99f, [&](glm::ivec2 cell, glm::vec3 weights, float) {
                QVERIFY(cell == glm::clamp(cell, glm::ivec2(0), unwrapped.size - 1));
                const glm::vec3 other = read.try_emplace({cell.x, cell.y}, points * weights).first->second;
                QVERIFY(glm::distance(other, points * weights) < 5);
            });
        }
        QVERIFY2(texels > 0.7f * area && texels < 1.2f * area, qPrintable(QString::number(texels / area)));
    }

    void aSecondSetCountsOnlyIfItIsInTheSquareAndCoversNothingTwice() {
        assets::Mesh quad = assets::builtinMesh("quad").value();
        QVERIFY(!assets::hasLightmapUvs(quad));
        quad.uvs[1] = quad.uvs[0];
        QVERIFY(assets::hasLightmapUvs(quad));
        quad.uvs[1][3] *= 2;
        QVERIFY(!assets::hasLightmapUvs(quad));
        quad.uvs[1].assign(4, glm::vec2(0));
        QVERIFY(!assets::hasLightmapUvs(quad));
        assets::Mesh cube = assets::builtinMesh("cube").value();
        QVERIFY(assets::hasLightmapUvs(cube));
        cube.uvs[1] = cube.uvs[0];
        QVERIFY(!assets::hasLightmapUvs(cube));
    }
};

SHEEN_SUITE(LightmapUvsTest);

} // namespace sheen::test

#include "lightmap_uvs_test.moc"
