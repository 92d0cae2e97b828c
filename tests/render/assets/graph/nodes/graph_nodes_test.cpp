#include "render/compiler/assist/symbol.h"
#include "tests/render/assets/graph/nodes/node_room.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sheen::test::nodes {

class GraphNodesTest : public QObject {
    Q_OBJECT

    const std::map<QString, Cases> m_groups{{"artistic", artisticCases()},
                                            {"channel", channelCases()},
                                            {"input", inputCases()},
                                            {"scene", sceneCases()},
                                            {"texture", textureCases()},
                                            {"math", mathCases()},
                                            {"transform", transformCases()},
                                            {"noise", noiseCases()},
                                            {"shape", shapeCases()},
                                            {"utility", utilityCases()},
                                            {"uv", uvCases()}};
    NodeRoom m_room;

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static int choiceOf(const Case& tried, const QJsonObject& formula) {
        QJsonValue value = tried.settings;
        for (const QString& name : formula["by"].toString().split('.'))
            value = value[name];
        return value.isUndefined() ? formula["missing"].toInt() : value.toVariant().toInt();
    }

    /// Adds the path of each formula below `formula` to `reached`, or only of those that a case leads to.
    static void walk(const QJsonObject& table, const QJsonValue& formula, const QString& path, const Case* tried,
                     QSet<QString>& reached) {
        reached.insert(path);
        const QJsonObject object = formula.toObject();
        if (object.contains("value"))
            walk(table, object["value"], path + " value", tried, reached);
        if (const QString other = object["like"].toString(); tried && !other.isEmpty())
            walk(table, table[other], other, tried, reached);
        const QJsonObject outputs = object["outputs"].toObject();
        for (const QString& names : outputs.keys()) {
            if (!tried ||
                QString(names).remove(' ').split('|').contains(tried->ports.section(' ', -1).remove('~').remove('@')))
                walk(table, outputs[names], path + " > " + names, tried, reached);
        }
        QJsonObject choices = object["cases"].toObject();
        for (const auto& choice : object["cases"].toArray())
            choices.insert(QString::number(choices.size()), choice);
        QStringList keys = choices.keys();
        if (tried && object["by"].toString().startsWith("m_")) {
            const QString chosen = QString::number(choiceOf(*tried, object));
            keys = QStringList{choices.contains(chosen) ? chosen : "else"};
        }
        for (const QString& key : keys)
            walk(table, choices.value(key), path + ' ' + object["by"].toString() + '=' + key, tried, reached);
    }

private Q_SLOTS:
    void givesTheDocumentedValues_data() {
        QTest::addColumn<QString>("group");
        QTest::addColumn<bool>("isUniversal");
        for (const auto& [group, cases] : m_groups) {
            QTest::addRow("%s, URP", qPrintable(group)) << group << true;
            QTest::addRow("%s, built-in", qPrintable(group)) << group << false;
        }
    }

    void givesTheDocumentedValues() {
        QFETCH(QString, group);
        QFETCH(bool, isUniversal);
        const QStringList mismatches =
            m_room.mismatches(m_groups.at(group), isUniversal ? RenderPipeline::Universal : RenderPipeline::BuiltIn);
        for (const QString& mismatch : mismatches)
            qWarning().noquote() << mismatch;
        QCOMPARE(mismatches.size(), 0);
    }

    void colorsFollowAGammaProject() {
        const vec4 picked(0.8f, 0.45f, 0.3f, 0.6f), encoded(srgbOf(picked), picked.a);
        const Input gradient = Input::from("Gradient", "Gradient",
                                           {{"m_SerializableColorKeys", QJsonArray{settingOf({vec3(picked), 0})}},
                                            {"m_SerializableAlphaKeys", QJsonArray{settingOf({picked.a, 0, 0, 0})}}});
        Cases cases;
        for (const int isLinear : {0, 1}) {
            const Settings settings{{"m_SGVersion", isLinear},
                                    {"m_Color", Settings{{"color", settingOf(picked, "rgba")}, {"mode", isLinear}}}};
            cases.push_back({"Color", "Out", {}, isLinear ? encoded : picked, settings});
            cases.push_back(
                {"SampleGradient", "Gradient Time Out", {gradient, 0.5f}, isLinear ? encoded : picked, settings});
        }
        NodeRoom gamma;
        gamma.scene().colorSpace = scene::ColorSpace::Gamma;
        QCOMPARE(gamma.mismatches(cases, RenderPipeline::Universal).join('\n'), QString());
    }

    void eyeDepthFollowsAnOrthographicCamera() {
        NodeRoom flat;
        flat.scene().camera.orthographic = true;
        flat.scene().camera.orthographicSize = 1;
        const Cases cases{
            {"Camera", "Orthographic", {}, 1.0f},
            {"Camera", "Width", {}, 1.5f},
            {"SceneDepth", "UV Out", {Input::bound("ScreenPosition")}, room::wallDepth, {{"m_DepthSamplingMode", 2}}}};
        QCOMPARE(flat.mismatches(cases, RenderPipeline::Universal).join('\n'), QString());
    }

    void aWrongValueIsNoticed() {
        const Cases cases{{"Add", "~A ~B ~Out", {1.0f, 2.0f}, 3.0f},
                          {"Add", "~A ~B ~Out", {vec4(1), vec4(1, 2, 3, 4)}, vec4(2, 3, 4, 5.1f)}};
        const QStringList mismatches = m_room.mismatches(cases, RenderPipeline::Universal);
        QCOMPARE(mismatches.size(), 1);
        QVERIFY2(mismatches.front().startsWith("case 1, Add"), qPrintable(mismatches.front()));
    }

    void eachEntryOutputAndControlOfTheTableHasACase() {
        const QJsonObject table = QJsonDocument::fromJson(contentsOf(":/graph/nodes.json")).object();
        QVERIFY(table.size() > 150);
        QSet<QString> all;
        QSet<QString> reached;
        for (const QString& type : table.keys())
            walk(table, table[type], type, nullptr, all);
        for (const auto& [group, cases] : m_groups) {
            for (const Case& tried : cases)
                walk(table, table[tried.type], tried.type, &tried, reached);
        }
        for (const QString& path : all - reached)
            qWarning().noquote() << "no case for" << path;
        QVERIFY(reached.contains(all));
    }

    void eachSharedFunctionHasACommentAndAUser() {
        const QString library = contentsOf(":/include/SheenGraph/Nodes.hlsl");
        const QString users = library + contentsOf(":/graph/nodes.json");
        // The generator itself calls these.
        const QStringList called{"GraphGradient", "GraphColorKey", "GraphAlphaKey"};
        static const QRegularExpression definition(R"((.*)\n(?:\w+ |GRAPH_EACH_WIDTH\(\w+, )(Graph\w+))");
        int count = 0;
        for (const QRegularExpressionMatch& match : definition.globalMatch(library)) {
            const QString name = match.captured(2);
            QVERIFY2(match.captured(1).startsWith("// "), qPrintable(name));
            QVERIFY2(called.contains(name) || users.count(QRegularExpression(name + "\\b")) > 1, qPrintable(name));
            ++count;
        }
        QVERIFY(count > 80);
    }

    void hoverExplainsAFunctionThatAMacroWrites() {
        const std::string text = UniversalStage::urpPass("return GraphRemap(i.world, i.uv, i.screen);",
                                                         R"(#include "SheenGraph/Universal.hlsl")");
        const ScratchFolder folder;
        const passes::ShaderPtr shader = passes::ShaderLibrary().load(
            folder.write("Hover.shader", "Shader \"Hover\" { SubShader { " + text + "} }"));
        const auto offset = static_cast<std::uint32_t>(shader->source->text().find("Remap("));
        const auto symbol = assist::symbolAt({.shader = shader, .file = shader->source, .offset = offset});
        QVERIFY(symbol);
        QVERIFY2(symbol->documentation.starts_with("Maps x from one range"), symbol->documentation.c_str());
    }
};

SHEEN_SUITE(GraphNodesTest);

} // namespace sheen::test::nodes

#include "graph_nodes_test.moc"
