#include "render/gl/primitive_indices.h"
#include "tests/support/registry.h"

namespace sheen::test {

class PrimitiveIndicesTest : public QObject {
    Q_OBJECT

    using Indices = std::vector<std::uint32_t>;
    const Indices m_quad = {0, 1, 2, 0, 2, 3};

private slots:
    void eachVertexAndEdgeComesOnce() {
        QCOMPARE(gl::primitiveIndices(m_quad, glsl::Primitive::Points, 0), (Indices{0, 1, 2, 3}));
        QCOMPARE(gl::primitiveIndices(m_quad, glsl::Primitive::Lines, 0), (Indices{0, 1, 0, 2, 1, 2, 2, 3, 3, 0}));
    }

    void anOpenEdgeHasItsOwnTriangleAsNeighbour() {
        QCOMPARE(gl::primitiveIndices(m_quad, glsl::Primitive::TrianglesAdjacency, 0),
                 (Indices{0, 2, 1, 0, 2, 3, 0, 1, 2, 0, 3, 2}));
    }

    void trianglesPairIntoQuadPatches() {
        QCOMPARE(gl::primitiveIndices(Indices{4, 5, 6, 0, 1, 2, 0, 2, 3}, glsl::Primitive::Patches, 4),
                 (Indices{4, 5, 6, 6, 0, 1, 2, 3}));
        QCOMPARE(gl::primitiveIndices(m_quad, glsl::Primitive::Patches, 3), m_quad);
    }
};

SHEEN_SUITE(PrimitiveIndicesTest);

} // namespace sheen::test

#include "primitive_indices_test.moc"
