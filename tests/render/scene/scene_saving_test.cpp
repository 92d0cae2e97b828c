#include "render/assets/json/json.h"
#include "render/compiler/source/files.h"
#include "render/scene/changes.h"
#include "render/scene/scene_file.h"
#include "tests/render/assets/sample_project.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <QStringEncoder>

#include <algorithm>
#include <random>

namespace sheen::test {

/// Writes scenes as different people and programs would.
class SceneTypist {
public:
    explicit SceneTypist(unsigned seed) : m_random(seed) {
        m_lineEnd = oneOf({"\n", "\r\n", "\r"});
        m_indent = oneOf({"\t", "  ", "    "});
        m_colon = oneOf({": ", ":", " : "});
        m_encoding = below(4);
    }

    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }

    /// Its range tells which it is to the reader of a scene, and its "note" to the reader of the text.
    std::string light(int id) {
        std::vector<std::string> members = {member("note", std::to_string(id)), member("range", number(id))};
        if (below(2))
            members.push_back(member("name", fmt::format("\"灯 {}\"", id)));
        if (below(2))
            members.push_back(member("position", container("[]", {number(id), number(0), number(2)}, 3)));
        if (below(2))
            members.push_back(member("type", oneOf({"\"Spot\"", "\"point\""})));
        if (below(2))
            members.push_back(member("intensity", number(1 + below(2))));
        if (below(2))
            members.push_back(
                member("extra", container("{}", {member("a", "[ ]"), member("b", "\"\\u0041]}\\\"\"")}, 3)));
        std::shuffle(members.begin(), members.end(), m_random);
        return container("{}", members, 2);
    }

    std::string scene(const std::vector<std::string>& lights) {
        std::vector<std::string> members = {member("lights", container("[]", lights, 1)), member("author", "null"),
                                            member("shadowDistance", "77.50")};
        std::shuffle(members.begin(), members.end(), m_random);
        return oneOf({"", " "}) + container("{}", members, 0) + oneOf({"", m_lineEnd, m_lineEnd + m_lineEnd});
    }

    std::string encoded(const std::string& text) const {
        if (m_encoding < 2)
            return (m_encoding == 0 ? "" : "\xEF\xBB\xBF") + text;
        QStringEncoder encoder(m_encoding == 2 ? QStringEncoder::Utf16LE : QStringEncoder::Utf16BE,
                               QStringEncoder::Flag::WriteBom);
        return QByteArray(encoder(QString::fromStdString(text))).toStdString();
    }

    bool hasOnlyOwnLineEnds(const std::string& text) const {
        const QString rest = QString::fromStdString(text).remove(m_lineEnd.c_str());
        return !rest.contains('\r') && !rest.contains('\n');
    }

private:
    std::string oneOf(const std::vector<std::string>& choices) { return choices[m_random() % choices.size()]; }
    std::string number(int value) { return std::to_string(value) + oneOf({"", ".0", ".000", "e0", "E+00"}); }
    std::string member(const std::string& key, const std::string& value) const {
        return '"' + key + '"' + m_colon + value;
    }

    std::string container(std::string_view brackets, const std::vector<std::string>& entries, int depth) {
        std::string margin = m_lineEnd;
        for (int level = 0; level < depth; ++level)
            margin += m_indent;
        const bool isInline = below(3) < depth;
        const std::string blank = isInline ? oneOf({"", " "}) : margin + m_indent;
        std::string text(1, brackets.front());
        for (const std::string& entry : entries)
            text.append(&entry == &entries.front() ? "" : ",").append(blank).append(entry);
        return text + (isInline ? blank : margin) + brackets.back();
    }

    std::mt19937 m_random;
    std::string m_lineEnd;
    std::string m_indent;
    std::string m_colon;
    int m_encoding = 0;
};

class SceneSavingTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(scene::Scene&)>;

    ScratchFolder m_folder;
    assets::AssetStore m_store;

    /// The file's bytes after opening, editing and saving it, if they read back as the edited scene.
    std::string resaved(const std::string& bytes, const Edit& edit) {
        const std::string path = m_folder.write("scene.json", bytes);
        Diagnostics warnings;
        scene::Scene edited = scene::readScene(path, m_store, warnings).value();
        edit(edited);
        if (const Result<void> written = scene::writeScene(edited, path, m_store, path); !written)
            return toString(written.error());
        const std::string saved = readBytes(path).value();
        const scene::Scene reread = scene::readScene(path, m_store, warnings).value();
        return scene::withIdsOf(reread, edited) == edited ? saved : "reads back otherwise: " + saved;
    }

    /// The texts have single quotes for double ones.
    void verifyChange(QString before, const QString& from, const QString& to, const Edit& edit) {
        QString after = QString(before).replace(from, to).replace('\'', '"');
        QVERIFY(before.contains(from));
        before.replace('\'', '"');
        QCOMPARE(QString::fromStdString(resaved(before.toStdString(), [](scene::Scene&) {})), before);
        QCOMPARE(QString::fromStdString(resaved(before.toStdString(), edit)), after);
    }

    static void editLights(SceneTypist& typist, std::vector<scene::Light>& lights, std::vector<int>& ids) {
        const bool grows = typist.below(2) == 0;
        for (int step = typist.below(4); step >= 0 && !lights.empty(); --step) {
            const int at = typist.below(static_cast<int>(lights.size()));
            const int other = typist.below(static_cast<int>(lights.size()));
            const int kind = typist.below(4);
            if (kind == 0) {
                std::swap(lights[at], lights[other]);
                std::swap(ids[at], ids[other]);
            } else if (kind == 1 && grows) {
                lights.insert(lights.begin() + at, scene::Light{.name = "new", .range = 0.5f});
                ids.insert(ids.begin() + at, 0);
            } else if (kind == 1) {
                lights.erase(lights.begin() + at);
                ids.erase(ids.begin() + at);
            } else if (kind == 2) {
                lights[at].shadowBias += 1;
            } else {
                lights[at].transform.rotation.y = 45;
            }
        }
    }

private slots:
    void initTestCase() {
        m_folder.write("a.shader", "Shader \"A\" { SubShader { Pass {} } }");
        m_folder.write("b.sheenmat", R"({"shader": "a.shader", "set": {"_X": 2}, "keywords": ["K"]})");
    }

    void parentsFollowTheirObjects() {
        verifyChange("{'objects': [{'name': 'a'}, {'parent': 'a'}], 'lights': [{'parent': 'a'}]}", "'a'", "'b'",
                     [](scene::Scene& scene) { scene.objects.edit(0).name = "b"; });
        verifyChange("{'objects': [{'mesh': 'cube'}, {}, {'parent': 1}]}", "{'mesh': 'cube'}, {}, {'parent': 1}",
                     "{}, {'parent': 0}", [](scene::Scene& scene) {
                         scene.objects.remove(scene.objects.ids()[0]);
                         scene::removeUnusedMaterials(scene);
                     });
    }

    void anyStyleSurvivesAnyEdit() {
        const int seeds = seedCount(60);
        for (int seed = 0; seed < seeds; ++seed) {
            SceneTypist typist(seed);
            std::vector<std::string> texts;
            std::vector<int> ids;
            for (int count = 1 + typist.below(5); count > 0; --count)
                texts.push_back(typist.light(ids.emplace_back(100 + static_cast<int>(texts.size()))));
            const std::string text = typist.scene(texts);
            const std::string bytes = typist.encoded(text);
            QCOMPARE(resaved(bytes, [](scene::Scene&) {}), bytes);
            QCOMPARE(resaved(bytes, [](scene::Scene& scene) { scene.shadowDistance = 3.25f; }),
                     typist.encoded(replaced(text, "77.50", "3.25")));

            std::vector<scene::Light> before;
            std::vector<scene::Light> after;
            const std::string saved = resaved(bytes, [&](scene::Scene& scene) {
                before = after = {scene.lights.begin(), scene.lights.end()};
                editLights(typist, after, ids);
                scene.lights.clear();
                for (const scene::Light& light : after)
                    scene.lights.add(light);
            });
            const std::string savedText = readText(m_folder.path("scene.json"), 1 << 20).value();
            const std::string context = fmt::format("seed {}:\n{}\n{}", seed, text, savedText);
            QVERIFY2(saved == typist.encoded(savedText) && typist.hasOnlyOwnLineEnds(savedText), context.c_str());
            const assets::Json json = assets::parseJson("", savedText).value();
            QVERIFY(json.find("author"));
            for (std::size_t index = 0; index < ids.size(); ++index) {
                const assets::Json* note = json.at("lights").items()[index].find("note");
                QVERIFY2((note ? note->integer() : 0) == ids[index], context.c_str());
                if (note && after[index] == before[ids[index] - 100])
                    QVERIFY2(savedText.find(texts[ids[index] - 100]) != std::string::npos, context.c_str());
            }
        }
    }

    void aValueChangesInItsOwnSpelling() {
        verifyChange("{'objects': [{'position': [1.0, 2.50, 3e0]}]}", "2.50", "7",
                     [](scene::Scene& scene) { scene.objects.edit(0).transform.position.y = 7; });
        verifyChange("{'objects': [{'scale': 2, 'x': 0}]}", "2", "3",
                     [](scene::Scene& scene) { scene.objects.edit(0).transform.scale = glm::vec3(3); });
        verifyChange("{'lights': [{'color': [0.5, 1, 1, 0.25]}]}", "0.5", "1",
                     [](scene::Scene& scene) { scene.lights.edit(0).color.r = 1; });
        verifyChange("{'camera': {'fov': 30, 'lens': 'wide'}}", "30", "60",
                     [](scene::Scene& scene) { scene.camera.fieldOfView = 60; });
        verifyChange("{'ambient': {'color': [0.5, 0, 0], 'x': 1}, 'sky': 'studio'}", "0.5", "0",
                     [](scene::Scene& scene) { scene.ambient.color.r = 0; });
        verifyChange("{'objects': [{'materials': [{'material': './a.shader', 'queue': 1, 'x': 0}]}]}", "1", "2",
                     [](scene::Scene& scene) { materialOfObject(scene).queue = 2; });
        verifyChange("{'objects': [{'mesh': 'Cube', 'x': 1}, {'mesh': 'Cube', 'x': 2}]}", "'Cube', 'x': 1",
                     "'sphere', 'x': 1", [](scene::Scene& scene) { scene.objects.edit(0).mesh = "sphere"; });
    }

    void whatIsNewFollowsTheLayout() {
        const Edit addFog = [](scene::Scene& scene) { scene.fog = scene::Fog{.end = 9}; };
        verifyChange("{\r\n\t'hdr': true\r\n}", "true", "true,\r\n\t'fog': {'end': 9}", addFog);
        verifyChange("{'hdr':true}", "true", "true,'fog':{'end':9}", addFog);
        verifyChange("{\n    'camera': {\n        'fov': 9\n    }\n}", "    }",
                     "    },\n    'fog': {\n        'end': 9\n    }", addFog);
        verifyChange("{'fog': {}, 'hdr': true}", "'fog': {}, ", "", [](scene::Scene& scene) { scene.fog.reset(); });
    }

    void keysThatHadNoEffectGainNone() {
        verifyChange("{'objects': [{'material': 'a.shader', 'disabledKeywords': ['K']}]}", "['K']",
                     "[], 'keywords': ['K']", [](scene::Scene& scene) { materialOfObject(scene).keywords = {"K"}; });
        verifyChange("{'objects': [{'material': 'b.sheenmat', 'set': {'_X': 2}}]}", "'b.sheenmat', 'set': {'_X': 2}",
                     "'a.shader', 'set': {}", [this](scene::Scene& scene) {
                         const std::string path = m_folder.path("a.shader");
                         materialOfObject(scene) = {.origin = path, .shader = path};
                     });
    }

    void bytesThatAreNotUtf8Stay() {
        const std::string text = "{\"lights\": [{\"name\": \"\xB5\xC6\", \"range\": 4}]}";
        QCOMPARE(resaved(text, [](scene::Scene& scene) { scene.lights.edit(0).range = 5; }), replaced(text, "4", "5"));
    }

    void aCopyElsewhereKeepsAllButItsPaths() {
        const std::string text = R"({ "note": 1.0, "objects": [ {"material": "a.shader", "scale": 2} ] })";
        const std::string model = m_folder.write("model.json", text);
        const std::string copy = m_folder.write("below/copy.json", "{}");
        Diagnostics warnings;
        SHEEN_VERIFY_OK(scene::writeScene(scene::readScene(model, m_store, warnings).value(), copy, m_store, model));
        QCOMPARE(readBytes(copy).value(), replaced(text, "a.shader", "../a.shader"));
    }

    void unknownKeysOutliveAMaterialThatIsGone() {
        const std::string material = m_folder.write("gone.sheenmat", R"({"shader": "a.shader"})");
        const std::string path =
            m_folder.write("scene.json", R"({"objects": [{"mesh": "cube", "material": "gone.sheenmat", "note": 1}]})");
        Diagnostics warnings;
        const scene::Scene opened = scene::readScene(path, m_store, warnings).value();
        QVERIFY(QFile::remove(material.c_str()));
        SHEEN_VERIFY_OK(scene::writeScene(opened, path, m_store, path));
        QVERIFY(readBytes(path)->starts_with(R"({"objects": [{"mesh": "cube", "material": "a.shader", "note": 1}])"));
    }

    void whatMustNotBeReplacedIsNot() {
        const std::string merged = "{\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}\n";
        SHEEN_VERIFY_FAILS(scene::writeScene({}, m_folder.write("merged.json", merged), m_store), "json:2:1");
        QCOMPARE(readBytes(m_folder.path("merged.json")).value(), merged);
        SHEEN_VERIFY_FAILS(scene::writeScene({}, m_folder.write("new.json", R"({"a": 0, "version": 2})"), m_store),
                           "newer Sheen");
        const std::string model = m_folder.write("model.obj", "v 0 0 0");
        scene::Scene showingModel;
        showingModel.objects.add({.mesh = model});
        SHEEN_VERIFY_FAILS(scene::writeScene(showingModel, model, m_store), "one of the inputs");
    }
};

SHEEN_SUITE(SceneSavingTest);

} // namespace sheen::test

#include "render/scene/changes.h"
#include "scene_saving_test.moc"
