#include "tests/render/compiler/passes/scratch_shaders.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <QRandomGenerator>

namespace sheen::test {
namespace {

/// The CGINCLUDE block follows its users, and there are loops, warnings and __LINE__, all of which have places.
const QStringList cachedShaderLines{
    "Shader \"Main\" { SubShader {",
    "Pass { CGPROGRAM",
    "#pragma vertex vert",
    "#pragma fragment frag",
    "#pragma multi_compile _ DIM",
    "float4 vert(float4 p : POSITION) : SV_POSITION { return p * 0.25; }",
    "float4 frag() : SV_Target {",
    "float2 cut = _Tint.xyz;",
    "#ifdef DIM",
    "cut *= __LINE__;",
    "#endif",
    "return sum(cut.x) + fromFile(cut.y); }",
    "ENDCG }",
    "CGPROGRAM",
    "#pragma surface surf Lambert noforwardadd exclude_path:deferred exclude_path:prepass",
    "struct Input { float3 viewDir; };",
    "void surf(Input IN, inout SurfaceOutput o) {",
    "o.Albedo = sum(0.25) * IN.viewDir; }",
    "ENDCG }",
    "CGINCLUDE",
    "#include \"own.cginc\"",
    "float4 _Tint;",
    "float sum(float x) {",
    "while (x < _Tint.w) x += 0.25;",
    "return x; }",
    "ENDCG }"};

const QStringList cachedIncludeLines{"float4 _Far;",
                                     "float fromFile(float x) {",
                                     "float3 cut = _Far;",
                                     "while (x < cut.x) x += 0.25;",
                                     "#ifdef DIM",
                                     "x *= __LINE__;",
                                     "#endif",
                                     "return x; }"};

/// Long enough for the lexer to reuse an earlier version.
QString paddedText(const QStringList& lines) {
    const QString padding = "\n/*" + QString(20'000, '.') + "*/\n";
    return lines.join('\n').replace("float4 _", padding + "float4 _");
}

/// Most edits leave the tokens as they are, since only then is the cache asked to move anything.
void editAtRandom(QStringList& lines, QRandomGenerator& random) {
    const qsizetype at = random.bounded(lines.size());
    switch (random.bounded(8)) {
    case 0: lines.insert(at, QString()); break;
    case 1: lines.insert(at, "/* two\nlines */"); break;
    case 2: lines[at].prepend("   "); break;
    case 3: lines[at].replace(" = ", " /* \u5149 */ =  "); break;
    case 4: lines[at].append(" // note"); break;
    case 5: lines.replaceInStrings("0.25", "0.125"); break;
    case 6: lines[at].replace("return ", "return -"); break;
    default: lines.replaceInStrings("o.Albedo", "o.Normal"); break;
    }
}

std::string everythingIn(const passes::Variant& variant) {
    std::string text;
    const auto addPlace = [&](const Location& at) {
        text += fmt::format("{}:{}:{}+{}\n", at.file, at.line, at.column, at.length);
    };
    for (const Diagnostic& found : variant.diagnostics) {
        text += found.message;
        addPlace(found.location);
        for (const RelatedPlace& related : found.related)
            addPlace(related.location);
        for (const Fix& fix : found.fixes)
            text += applyEdits(fix.file->text(), fix.edits);
    }
    if (!variant.program)
        return text;
    addPlace(variant.program->location);
    std::ranges::for_each(variant.program->guardedLoops, addPlace);
    for (const glsl::StageCode& code : variant.program->stages) {
        text += code.text;
        for (const glsl::LineOrigin& origin : code.origins)
            text += origin.line > 0 ? fmt::format("{}:{}\n", variant.program->files[origin.file], origin.line) : "\n";
    }
    return text;
}

} // namespace

class CompileCacheTest : public QObject {
    Q_OBJECT

private slots:
    void cachedVariantEqualsFreshOne() {
        const int seeds = seedCount(6);
        ScratchShaders edited;
        const std::string include = edited.folder.path("Assets/own.cginc");
        for (int seed = 1; seed <= seeds; ++seed) {
            QRandomGenerator random(seed);
            QStringList lines = cachedShaderLines;
            QStringList includeLines = cachedIncludeLines;
            for (int round = 0; round < 4; ++round) {
                for (int edit = 0; edit < 2; ++edit)
                    editAtRandom(random.bounded(2) == 0 ? lines : includeLines, random);
                // A slip of the keys, which the next round takes back.
                QString texts[] = {paddedText(lines), paddedText(includeLines)};
                const bool isBroken = random.bounded(5) == 0;
                if (isBroken)
                    texts[random.bounded(2)].replace("x += ", random.bounded(2) == 0 ? "x += /*" : "y += ");
                passes::ShaderLibrary library;
                for (passes::ShaderLibrary* each : {&edited.library, &library}) {
                    for (const auto& [path, text] : {std::pair(edited.path, texts[0]), std::pair(include, texts[1])}) {
                        // Another path has no earlier version.
                        const std::string file = each == &library ? fmt::format("/{}/{}{}", seed, round, path) : path;
                        if (const auto known = each->read(file); !known || (*known)->text() != text.toStdString())
                            each->setUnsavedText(file, text.toStdString());
                    }
                }
                const std::string prefix = fmt::format("/{}/{}", seed, round);
                const passes::ShaderPtr cached = edited.library.load(edited.path);
                const passes::ShaderPtr fresh = library.load(prefix + edited.path);
                const passes::Keywords keywords = random.bounded(3) == 0 ? passes::Keywords{"DIM"} : passes::Keywords();
                const auto everythingOf = [&](const passes::Shader& shader) {
                    std::string text = everythingIn({.diagnostics = shader.diagnostics});
                    for (const passes::PassPtr& pass : shader.subShaders.at(0).passes)
                        text += everythingIn(*pass->variant({keywords}));
                    return QByteArray::fromStdString(text).replace(prefix.c_str(), "");
                };
                QVERIFY(isBroken || fresh->subShaders.at(0).passes.at(1)->variant({keywords})->program);
                QVERIFY2(everythingOf(*cached) == everythingOf(*fresh),
                         fmt::format("seed {}, round {}", seed, round).c_str());
            }
        }
    }

    void twinPassesKeepTheirOwnPlaces() {
        ScratchShaders edited;
        const std::string pass = passWith("static float2 cut = float3(1, 2, 3);");
        const auto passes = edited.load(shaderWith(pass + pass))->subShaders.at(0).passes;
        for (const passes::PassPtr& each : passes)
            QCOMPARE(each->variant({})->diagnostics.at(0).location.line, each->location().line + 2);
    }

    void lineMacroFollowsItsUse() {
        ScratchShaders edited;
        edited.folder.write("Assets/own.cginc", "#define HERE __LINE__");
        const auto isOnLine = [&](std::size_t blankLines) {
            const std::string lines = "#include \"own.cginc\"\n#if HERE != 6\n#error\n#endif";
            const auto shader = edited.load(std::string(blankLines, '\n') + shaderWith(passWith(lines)));
            return shader->subShaders.at(0).passes.at(0)->variant({})->program != nullptr;
        };
        QVERIFY(isOnLine(0));
        QVERIFY(!isOnLine(1));
    }

    void editOfAnIncludeSparesThePassesWithoutIt() {
        ScratchShaders edited;
        const std::string include = edited.folder.write("Assets/own.cginc", "static float first;");
        const auto programs = [&] {
            const auto passes = edited.library.load(edited.path)->subShaders.at(0).passes;
            return std::pair(passes.at(0)->variant({})->program, passes.at(1)->variant({})->program);
        };
        edited.load(shaderWith(passWith("#include \"own.cginc\"") + passWith("")));
        const auto before = programs();
        edited.folder.write("Assets/own.cginc", "#define frag() frag(out float depth : SV_Depth)");
        edited.library.invalidate(include);
        const auto after = programs();
        QVERIFY(after.first->hash != before.first->hash);
        QVERIFY(after.second && after.second == before.second);
    }
};

SHEEN_SUITE(CompileCacheTest);

} // namespace sheen::test

#include "compile_cache_test.moc"
