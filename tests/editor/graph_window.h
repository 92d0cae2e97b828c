#pragma once

#include "editor/text/code_editor.h"
#include "editor/text/code_tip.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/graph_builder.h"

#include <QLabel>
#include <QTextDocumentFragment>

namespace sheen::test {

/// A window with Assets/Paint.shadergraph in its folder. That draws (_Red, 1, 0), by a Custom Function called Mixer.
struct GraphWindow : WindowFixture {
    static constexpr const char* mixing = "Out = float3(Red, 1, 0);";

    /// The function is in the file with that GUID if one is given, and else `body`.
    static GraphBuilder paint(const QString& body = mixing, const QString& guid = {}) {
        GraphBuilder graph;
        const GraphBuilder::Node mixer = graph.add("CustomFunctionNode", "Red:Vector1 >Out:Vector3",
                                                   {{"m_Name", "Mixer"},
                                                    {"m_FunctionName", "Mixer"},
                                                    {"m_SourceType", guid.isEmpty() ? 1 : 0},
                                                    {"m_FunctionSource", guid},
                                                    {"m_FunctionBody", body}});
        graph.connect(graph.property("Vector1", "Red", "_Red", 0), mixer["Red"]);
        graph.connect(mixer["Out"], graph.block("SurfaceDescription.BaseColor"));
        return graph;
    }

    explicit GraphWindow(const GraphBuilder& first = paint())
        : graph(writeAsset("Paint.shadergraph", first.text(), guid)) {}

    std::string writeAsset(const std::string& name, std::string_view bytes, const QString& itsGuid) const {
        folder.write("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + itsGuid.toStdString() + '\n');
        return folder.write("Assets/" + name, bytes);
    }

    void setRed(float red) {
        workspace().editMaterial(workspace().currentSlot(), "Red",
                                 [red](assets::Material& material) { material.values["_Red"] = red; });
    }

    bool shows(std::string_view text) { return code().bytes().find(text) != std::string::npos; }
    QString viewportNotes() { return window.viewport().viewport().notes().join('\n'); }

    /// Empty while the bar above generated code is hidden.
    QString barText() const {
        QString text;
        for (const QLabel* label : find<QWidget>("graphBar")->findChildren<QLabel*>())
            text += label->isVisible() ? label->text() : QString();
        return text;
    }

    QString tipText() {
        settle();
        const auto* tip = code().findChild<editor::CodeTip*>("explanation");
        return tip->isVisible() ? QTextDocumentFragment::fromHtml(tip->text()).toPlainText() : QString();
    }

    const QString guid = QString(32, 'a');
    const std::string graph;
};

} // namespace sheen::test
