#include "app/window/tab_memory.h"

#include "editor/code/code_panel.h"
#include "editor/document/workspace.h"
#include "render/assets/base/file_tree.h"
#include "render/assets/json/json.h"
#include "render/assets/json/json_output.h"
#include "render/assets/presets.h"
#include "render/compiler/source/files.h"
#include "render/os/user_folders.h"

#include <nlohmann/json.hpp>

namespace sheen::app {
namespace {

std::string tabFile() {
    return os::dataFolder() + "/tabs.json";
}

bool canBeOpened(const std::string& input) {
    return assets::isPresetInput(input) ? assets::findPreset(input).has_value() : isFile(input);
}

} // namespace

TabMemory::TabMemory(editor::Workspace& workspace, editor::CodePanel& code) : m_workspace(workspace), m_code(code) {
    read();
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(2));
    connect(&m_timer, &QTimer::timeout, this, &TabMemory::write);
    using editor::Workspace;
    for (const auto signal : {&Workspace::documentsChanged, &Workspace::sourcesChanged, &Workspace::cameraChanged})
        connect(&workspace, signal, &m_timer, qOverload<>(&QTimer::start));
    connect(&code, &editor::CodePanel::caretMoved, &m_timer, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::documentLoaded, this, &TabMemory::applyTo);
}

void TabMemory::read() {
    const auto interpret = [this](const assets::Json& json) {
        for (const assets::Json& item : json.at("documents").items()) {
            Tab tab{.input = item.at("input").text(), .shownCode = item.at("shownCode").text()};
            item.read("material", tab.material);
            for (const assets::Json& code : item.at("code").items())
                tab.code.push_back({code.at("path").text(), code.at("anchor").integer(), code.at("caret").integer(),
                                    code.at("firstLine").integer()});
            if (const assets::Json* camera = item.find("camera"))
                tab.camera = {.transform = {camera->at("position").vec3(), camera->at("rotation").vec3()},
                              .orthographicSize = camera->at("orthographicSize").number()};
            if (canBeOpened(tab.input))
                m_waiting.push_back(std::move(tab));
        }
        return json.at("shown").text();
    };
    const std::string shown =
        assets::readJsonFile(tabFile())
            .and_then([&](const assets::Json& json) { return assets::interpretJson([&] { return interpret(json); }); })
            .value_or("");
    m_lastShown = canBeOpened(shown) ? shown : m_waiting.empty() ? "" : m_waiting.back().input;
}

void TabMemory::restore() {
    m_isRestored = true;
    for (const Tab& tab : m_waiting)
        m_workspace.list(tab.input);
}

TabMemory::Tab TabMemory::tabOf(const editor::Document& document) const {
    if (const auto waiting = std::ranges::find(m_waiting, document.input(), &Tab::input); waiting != m_waiting.end())
        return *waiting;
    Tab tab{.input = document.input(), .shownCode = document.shownSource() ? document.shownSource()->path() : ""};
    for (const editor::SourceDocument* source : document.sources()) {
        const editor::CodeEditor& view = *m_code.editorOf(source);
        using Base = editor::CodeEditor;
        tab.code.push_back({source->path(), static_cast<int>(view.send(Base::SCI_GETANCHOR)), view.caret(),
                            static_cast<int>(view.send(Base::SCI_DOCLINEFROMVISIBLE, view.firstVisibleLine()))});
    }
    const std::vector<scene::MaterialSlot> all = scene::materialSlots(document.scene());
    tab.material = static_cast<int>(std::ranges::find(all, document.currentSlot()) - all.begin());
    if (document.hasSceneFile() && document.scene().camera != document.savedScene().camera)
        tab.camera = document.scene().camera;
    return tab;
}

void TabMemory::write() {
    if (!m_isRestored)
        return;
    using assets::JsonOutput;
    JsonOutput json{
        {"version", assets::fileVersion}, {"shown", m_workspace.input()}, {"documents", JsonOutput::array()}};
    for (const editor::Document* document : m_workspace.documents()) {
        const Tab tab = tabOf(*document);
        JsonOutput item{{"input", tab.input},
                        {"shownCode", tab.shownCode},
                        {"material", tab.material},
                        {"code", JsonOutput::array()}};
        for (const CodeTab& code : tab.code)
            item["code"].push_back(
                {{"path", code.path}, {"anchor", code.anchor}, {"caret", code.caret}, {"firstLine", code.firstLine}});
        if (tab.camera)
            item["camera"] = {{"position", assets::toJson(tab.camera->transform.position)},
                              {"rotation", assets::toJson(tab.camera->transform.rotation)},
                              {"orthographicSize", tab.camera->orthographicSize}};
        json["documents"].push_back(std::move(item));
    }
    if (const Result<void> written = assets::writeWithFolders(tabFile(), assets::formatJson(json)); !written)
        m_workspace.notices().announce(QString::fromStdString(toString(written.error())));
}

void TabMemory::applyTo(editor::Document* document) {
    const auto waiting = std::ranges::find(m_waiting, document->input(), &Tab::input);
    if (waiting == m_waiting.end())
        return;
    const Tab tab = std::move(*waiting);
    m_waiting.erase(waiting);
    for (const CodeTab& code : tab.code) {
        const bool isNew = !m_workspace.sources().find(code.path);
        const Result<editor::SourceDocument*> source = m_workspace.sources().open(code.path);
        if (!source)
            continue;
        document->showSource(**source);
        if (isNew)
            m_code.editorOf(*source)->restorePlace(code.anchor, code.caret, code.firstLine);
    }
    if (editor::SourceDocument* shown = m_workspace.sources().find(tab.shownCode))
        document->showSource(*shown);
    // An object that is selected already was asked for by name.
    const std::vector<scene::MaterialSlot> all = scene::materialSlots(document->scene());
    if (tab.material >= 0 && tab.material < std::ssize(all) && document->selection() == editor::Selection())
        document->setCurrentSlot(all[tab.material]);
    if (tab.camera) {
        scene::Camera camera = document->scene().camera;
        camera.transform = tab.camera->transform;
        camera.orthographicSize = tab.camera->orthographicSize;
        document->setCamera(camera);
    }
}

} // namespace sheen::app
