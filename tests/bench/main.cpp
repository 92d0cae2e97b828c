#include "editor/theme/theme.h"
#include "render/assets/mesh/model_file.h"
#include "render/assets/presets.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "render/gl/device.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/scratch_folder.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QThread>
#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace sheen::bench {
namespace {

struct Goal {
    double bound;
    bool isLowest = false;
};

const std::map<std::string, Goal> goals = {{"translate", {0.15}},
                                           {"edit", {1.25}},
                                           {"literal", {1.5}},
                                           {"slider", {1.1}},
                                           {"shader", {1.05}},
                                           {"deferred", {0.33}},
                                           {"start", {1.5}},
                                           {"scale", {1.2}},
                                           {"typingStall", {16}},
                                           {"slowFrameStall", {16}},
                                           {"stillFrames", {0}},
                                           {"extraMegabytes", {100}},
                                           {"reloadObjects", {0}},
                                           {"largeSlider", {1.5}},
                                           {"largeUndoRows", {1}},
                                           {"largeOpening", {1.5}},
                                           {"crowdFramesPerSecond", {120, true}}};

struct Group {
    QString name;
    std::function<Figures()> measure;
    bool needsWidgets = false;
};

Inputs inputsIn(const QStringList& folders) {
    Inputs inputs;
    for (const QString& folder : folders) {
        for (const assets::ProjectAsset& asset : assets::listAssets(absolutePath(folder.toStdString()))) {
            if (asset.kind == assets::AssetKind::Shader)
                inputs.push_back(asset.path);
        }
    }
    if (folders.isEmpty()) {
        for (const assets::Preset& preset : assets::presets())
            inputs.push_back(preset.input());
    }
    return inputs;
}

Inputs evenlySpaced(const Inputs& inputs, std::size_t most) {
    const std::size_t count = std::min(most, inputs.size());
    Inputs chosen;
    for (std::size_t index = 0; index < count; ++index)
        chosen.push_back(inputs[index * inputs.size() / count]);
    return chosen;
}

/// Prints a row of a Markdown table.
void record(const Figure& figure, nlohmann::ordered_json& json) {
    std::string verdict;
    if (const auto found = goals.find(figure.key); found != goals.end()) {
        const Goal goal = found->second;
        const bool isMet = goal.isLowest ? figure.value >= goal.bound : figure.value <= goal.bound;
        verdict = fmt::format("{} {}{}", goal.isLowest ? ">=" : "<=", goal.bound, isMet ? "" : ", missed");
    }
    fmt::print("| {:<22} | {:>7.3g} | {:<15} | {} |\n", '`' + figure.key + '`', figure.value, verdict, figure.detail);
    std::fflush(stdout);
    json[figure.key] = std::round(figure.value * 1000) / 1000;
    json["details"][figure.key] = figure.detail;
}

std::string machineDescription() {
    const Result<std::unique_ptr<gl::Device>> device = gl::Device::open();
    return fmt::format("{}; {} cores", device ? (*device)->description() : "no OpenGL", QThread::idealThreadCount());
}

int runBenchmarks(int& argc, char** argv) {
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Groups: translate, shader, deferred, scale and reloads need OpenGL at most; edit, interface "
        "and large need Qt's offscreen platform too; start needs a display.");
    parser.addHelpOption();
    parser.addPositionalArgument("FOLDER", "Shaders to measure instead of the presets.");
    parser.addOptions({{"output", "Write the figures as JSON.", "FILE"},
                       {"only", "Run only these groups.", "GROUP,..."},
                       {"skip", "Leave out these groups.", "GROUP,..."},
                       {"most", "How many inputs the shader and edit groups take.", "N", "12"}});
    parser.process(*application);
    const Inputs inputs = inputsIn(parser.positionalArguments());
    const Inputs some = evenlySpaced(inputs, parser.value("most").toUInt());
    const auto lists = [&](const char* option, const Group& group) {
        return parser.values(option).join(',').split(',').contains(group.name);
    };
    const Group groups[] = {{"translate", [&] { return measureTranslation(inputs); }},
                            {"shader", [&] { return measureShaderSpeed(some); }},
                            {"deferred", measureDeferred},
                            {"scale", measureScaling},
                            {"reloads", measureReloads},
                            {"start", measureStart},
                            {"edit", [&] { return measureEditing(some); }, true},
                            {"interface", measureInterface, true},
                            {"large", measureLargeScene, true}};

    nlohmann::ordered_json json = {{"machine", machineDescription()}};
    fmt::print("{}\n\n| Key | Value | Target | From |\n|---|---|---|---|\n", json["machine"].get<std::string>());
    int status = 0;
    for (const Group& group : groups) {
        if ((parser.isSet("only") && !lists("only", group)) || lists("skip", group))
            continue;
        if (group.needsWidgets && !qobject_cast<QApplication*>(application.get())) {
            application.reset();
            application = std::make_unique<QApplication>(argc, argv);
            editor::theme::apply(editor::theme::Mode::Dark);
        }
        try {
            for (const Figure& figure : group.measure())
                record(figure, json);
            if (parser.isSet("output"))
                orThrow(writeAtomically(parser.value("output").toStdString(), json.dump(2) + '\n'));
        } catch (const std::exception& error) {
            fmt::print(stderr, "{} failed: {}\n", group.name.toStdString(), error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace
} // namespace sheen::bench

int main(int argc, char** argv) {
    sheen::assets::serveModelReading(argc, argv);
    const sheen::test::ScratchFolder home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(folder, home.path().c_str());
    qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    qputenv("__GL_SHADER_DISK_CACHE", "0");
    qputenv("SHEEN_NO_PROGRAM_CACHE", "1");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return sheen::bench::runBenchmarks(argc, argv);
}
