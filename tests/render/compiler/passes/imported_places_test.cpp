#include "render/compiler/passes/codes.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/passes/shader_library.h"
#include "render/compiler/source/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace sheen::test {

class ImportedPlacesTest : public QObject {
    Q_OBJECT

    const Location m_sum{"/a.graph", 40, 1};
    const Location m_term{"/part.graph", 7, 1};

    passes::ImportedShader sum() const {
        return {.text = "x =\nab\n+ c;\n", .origins = {{4, 10, m_sum, "Add"}, {4, 6, m_term, "Term"}}};
    }

    static Location generated(int line, int column, int length) {
        return {passes::generatedPathOf("/a.graph"), line, column, length};
    }

private slots:
    void anErrorNamesTheShortestNodeOverItOnce() {
        const passes::SourceMap map("/a.graph", sum());
        Diagnostics found;
        for (const Location& place :
             {generated(2, 1, 2), generated(2, 1, 6), generated(1, 1, 1), Location{"/f.hlsl", 3}})
            found.push_back(Diagnostic::error(code::shaderCycle, place, "wrong"));
        const Diagnostics before = found;
        map.trace(found);
        map.trace(found);
        QCOMPARE(toString(found[0]), "/part.graph:7:1: error: in the node 'Term': wrong");
        QCOMPARE(toString(found[1]), "/a.graph:40:1: error: in the node 'Add': wrong");
        QCOMPARE(toString(found[2]), "/a.graph: error: wrong");
        QVERIFY(found[3] == before[3]);
        for (std::size_t index = 0; index < found.size(); ++index)
            QCOMPARE(passes::placeInCode(found[index]), before[index].location);
    }

    void theImportersOwnFindingsLeadToTheirCode() {
        passes::ImportedShader imported = sum();
        imported.diagnostics = {Diagnostic::warning(code::shaderCycle, m_term, "odd"),
                                Diagnostic::warning(code::shaderCycle, {"/part.graph", 9, 1}, "unused")};
        const passes::SourceMap map("/a.graph", imported);
        Diagnostics found = map.imported().diagnostics;
        map.trace(found);
        QCOMPARE(toString(found[0]), "/part.graph:7:1: warning: odd");
        QCOMPARE(passes::placeInCode(found[0]), generated(2, 1, 2));
        QCOMPARE(passes::placeInCode(found[1]), generated(0, 0, 0));
    }

    void whatIsFoundWhileDrawingIsTracedToo() {
        passes::ShaderLibrary library(
            {.importers = {{"graph", [this](const std::string&, const passes::Importer::Reader&) { return sum(); }}}});
        const std::string text = passes::generatedPathOf(absolutePath("/a.graph"));
        Diagnostics found{Diagnostic::error(code::shaderCycle, {text, 3, 1, 0}, "endless")};
        passes::traceImports(found, library);
        QCOMPARE(toString(found[0]), "/a.graph:40:1: error: in the node 'Add': endless");
    }
};

SHEEN_SUITE(ImportedPlacesTest);

} // namespace sheen::test

#include "imported_places_test.moc"
