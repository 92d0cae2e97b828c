#include "editor/rows/property_outline.h"
#include "render/assets/export/convert.h"
#include "tests/render/assets/water_graph.h"
#include "tests/support/registry.h"

namespace sheen::test {

class GraphSectionsTest : public QObject {
    Q_OBJECT

    /// Sections as "Title(rows)". A row with a heading of its own is starred.
    static QString sketch(const editor::OutlineItems& items) {
        QStringList parts;
        for (const editor::OutlineItem& item : items) {
            parts << (item.property
                          ? QString(item.property->attribute("Header") ? "*" : "") + item.property->name.c_str()
                      : item.title.isEmpty() ? sketch(item.items)
                                             : item.title + '(' + sketch(item.items) + ')');
        }
        return parts.join(' ');
    }

    static QString layoutOf(const std::string& shader) {
        return sketch(editor::outlineOf(*assets::AssetStore().shaders().load(shader), false).items);
    }

    static std::string converted(const std::string& graph, const ScratchFolder& folder) {
        assets::AssetStore store;
        return assets::convertToShader({graph, graph}, folder.path("A.shader"), store).value().report.main;
    }

private slots:
    void categoriesAreSections() {
        const ScratchFolder folder;
        const std::string graph = water::writeProject(folder);
        QCOMPARE(layoutOf(graph), "_Map Look(_Color) 夜 \"mode\"(_DIM)");
        QCOMPARE(layoutOf(converted(graph, folder)), layoutOf(graph));
    }

    void surfaceOptionsComeFirst() {
        const ScratchFolder folder;
        const std::string path = water::writeProject(folder);
        GraphBuilder graph = water::graph();
        graph.setTarget(universalTarget, {{"m_AllowMaterialOverride", true}}, universalUnlit);
        folder.write("Assets/Graphs/Water.shadergraph", graph.text());
        const QString layout = layoutOf(path);
        QVERIFY2(layout.startsWith("Surface Options(_Surface _Blend"), qPrintable(layout));
        QVERIFY2(layout.endsWith(") _Map Look(_Color) 夜 \"mode\"(_DIM)"), qPrintable(layout));
        QCOMPARE(layoutOf(converted(path, folder)), layout);
    }

    void aSidecarBesideTheGraphWins() {
        const ScratchFolder folder;
        const std::string graph = water::writeProject(folder);
        folder.write("Assets/Graphs/Water.inspector.json", R"({"properties": {"_Map": {"hidden": true}}})");
        QCOMPARE(layoutOf(graph), "Look(_Color) 夜 \"mode\"(_DIM)");
        folder.write("Assets/Graphs/Water.inspector.json", R"({"groups": [{"title": "All", "items": ["*"]}]})");
        QCOMPARE(layoutOf(graph), "All(_Map *_Color _DIM)");
        QCOMPARE(layoutOf(converted(graph, folder)), layoutOf(graph));
    }
};

SHEEN_SUITE(GraphSectionsTest);

} // namespace sheen::test

#include "graph_sections_test.moc"
