#include "editor/theme/theme.h"
#include "render/assets/mesh/model_file.h"
#include "render/assets/presets.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "render/gl/device.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/big_round.h"
#include "tests/support/scratch_folder.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QThread>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace sheen::bench {
namespace {

struct Goal {
    double bound;
    bool isLowest = false;
    bool needsSpare = false; ///< It should hold with a tenth to spare.
    bool needsGpu = false;
};

const std::map<std::string, Goal> goals = {
    {"translate", {.bound = 0.15, .needsSpare = true}},
    {"edit", {.bound = 1.25, .needsSpare = true}},
    {"literal", {.bound = 1.5, .needsSpare = true}},
    {"slider", {.bound = 1.1, .needsSpare = true}},
    {"shader", {.bound = 1.05, .needsSpare = true}},
    {"deferred", {.bound = 0.33, .needsSpare = true}},
    {"start", {.bound = 1.5, .needsSpare = true, .needsGpu = true}},
    {"scale", {.bound = 1.2, .needsSpare = true}},
    {"typingStall", {.bound = 16, .needsSpare = true}},
    {"slowFrameStall", {.bound = 16, .needsSpare = true}},
    {"stillFrames", {0}},
    {"extraMegabytes", {.bound = 100, .needsSpare = true}},
    {"reloadObjects", {0}},
    {"largeSlider", {.bound = 1.5, .needsSpare = true}},
    {"largeUndoRows", {1}},
    {"largeOpening", {.bound = 1.5, .needsSpare = true}},
    {"crowdFramesPerSecond", {.bound = 120, .isLowest = true, .needsSpare = true, .needsGpu = true}},
    {"orbitFramesPerSecond", {.bound = 60, .isLowest = true, .needsGpu = true}},
    {"modelLoad", {1.5}},
    {"frame", {1.5}},
    {"foldedDifference", {1}},
    {"bigOpen", {0.5}},
    {"bigEdit", {0.25}},
    {"bigToggle", {0.25}},
    {"bigSlider", {1.2}},
    {"bigTypingStall", {16}},
    {"bigScrollStall", {16}},
};

struct Group {
    QString name;
    std::function<Figures()> measure;
    bool needsWidgets = false;
};

/// The file itself, or the shaders in the folder.
Inputs shadersAt(const QString& given) {
    const std::string path = absolutePath(given.toStdString());
    if (isFile(path))
        return {path};
    Inputs inputs;
    for (const assets::ProjectAsset& asset : assets::listAssets(path)) {
        if (asset.kind == assets::AssetKind::Shader)
            inputs.push_back(asset.path);
    }
    if (inputs.empty())
        throw std::runtime_error("there is no shader at " + path);
    return inputs;
}

Inputs presetsStartingWith(std::string_view prefix) {
    Inputs inputs;
    for (const assets::Preset& preset : assets::presets()) {
        if (preset.name.starts_with(prefix))
            inputs.push_back(preset.input());
    }
    return inputs;
}

Inputs inputsIn(const QStringList& paths) {
    Inputs inputs = paths.isEmpty() ? presetsStartingWith("") : Inputs();
    for (const QString& path : paths)
        std::ranges::move(shadersAt(path), std::back_inserter(inputs));
    return inputs;
}

Inputs shadersAndMaterialsIn(const QStringList& paths) {
    Inputs inputs;
    for (const QString& given : paths) {
        const std::string path = absolutePath(given.toStdString());
        if (isFile(path)) {
            inputs.push_back(path);
            continue;
        }
        for (const assets::ProjectAsset& asset : assets::listAssets(path)) {
            if (asset.kind == assets::AssetKind::Shader || asset.kind == assets::AssetKind::Material)
                inputs.push_back(asset.path);
        }
    }
    return inputs;
}

/// The `most` largest files of each folder.
Inputs largestIn(const QStringList& paths, std::size_t most) {
    Inputs inputs;
    for (const QString& path : paths) {
        Inputs found = shadersAt(path);
        std::ranges::stable_sort(found, std::greater(), [](const std::string& file) {
            return QFileInfo(QString::fromStdString(file)).size();
        });
        found.resize(std::min(most, found.size()));
        std::ranges::move(found, std::back_inserter(inputs));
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

/// The figures that depend on the inputs, for the URP presets alone: `edit` becomes `urpEdit`.
Figures measureUniversal(std::size_t most) {
    const Inputs inputs = presetsStartingWith("urp-");
    const Inputs some = evenlySpaced(inputs, most);
    Figures figures;
    for (const Figures& part : {measureTranslation(inputs), measureShaderSpeed(some), measureEditing(some)}) {
        for (Figure figure : part) {
            figure.key[0] = static_cast<char>(std::toupper(figure.key[0]));
            figure.key.insert(0, "urp");
            figures.push_back(std::move(figure));
        }
    }
    return figures;
}

/// `urpEdit` has the goal of `edit`, and a shader's own row, `bigOpen.NAME`, that of `bigOpen`.
std::string verdictOn(const Figure& figure, bool hasGpu) {
    std::string key = figure.key.substr(0, figure.key.find('.'));
    if (key.starts_with("urp"))
        key.replace(0, 4, 1, static_cast<char>(std::tolower(key[3])));
    const auto found = goals.find(key);
    if (found == goals.end() || (found->second.needsGpu && !hasGpu))
        return {};
    const Goal goal = found->second;
    const auto holds = [&](double spare) {
        return goal.isLowest ? figure.value >= goal.bound * (1 + spare) : figure.value <= goal.bound * (1 - spare);
    };
    const char* remark = !holds(0)          ? ", missed"
                         : !goal.needsSpare ? ""
                         : holds(0.1)       ? ", a tenth to spare"
                                            : ", less than a tenth to spare";
    return fmt::format("{} {}{}", goal.isLowest ? ">=" : "<=", goal.bound, remark);
}

/// Prints a row of a Markdown table.
void printRow(const Figure& figure, const std::string& verdict, nlohmann::ordered_json& json) {
    fmt::print("| {:<22} | {:>7.3g} | {:<35} | {} |\n", '`' + figure.key + '`', figure.value, verdict, figure.detail);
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
        "Groups: translate, check, folding, shader, deferred, orbit, model, scale and reloads need OpenGL at most; "
        "edit, urp, "
        "big, "
        "interface and large use the display if there is one; start needs one, and frame one of 5120x2880.");
    parser.addHelpOption();
    parser.addPositionalArgument("FOLDER", "Folders of shaders, or shaders, to measure instead of the presets.");
    parser.addOptions({{"output", "Write the figures as JSON.", "FILE"},
                       {"only", "Run only these groups.", "GROUP,..."},
                       {"skip", "Leave out these groups.", "GROUP,..."},
                       {"most", "How many inputs the shader and edit groups take.", "N", "12"},
                       {"largest", "How many of each folder's largest files the big group takes.", "N", "3"}});
    parser.process(*application);
    const QStringList paths = parser.positionalArguments();
    const std::size_t most = parser.value("most").toUInt();
    const Inputs inputs = inputsIn(paths);
    const Inputs some = evenlySpaced(inputs, most);
    const auto lists = [&](const char* option, const Group& group) {
        return parser.values(option).join(',').split(',').contains(group.name);
    };
    const Group groups[] = {
        {"translate", [&] { return measureTranslation(inputs); }},
        {"shader", [&] { return measureShaderSpeed(some); }},
        {"deferred", measureDeferred},
        {"orbit", measureOrbit},
        {"model", measureModelLoading},
        {"scale", measureScaling},
        {"reloads", measureReloads},
        {"check", [&] { return measureCheck(paths); }},
        {"folding", [&] { return measureFolding(shadersAndMaterialsIn(paths)); }},
        {"start", measureStart, true},
        {"frame",
         [&] {
             return measureFrames(paths.isEmpty() ? Inputs{"preset:blinn-phong", "preset:urp-blinn-phong"}
                                                  : evenlySpaced(inputs, 2));
         },
         true},
        {"edit", [&] { return measureEditing(some); }, true},
        {"urp", [&] { return measureUniversal(most); }, true},
        {"big", [&] { return measureBigShaders(largestIn(paths, parser.value("largest").toUInt())); }},
        {"stalls", [&] { return measureBigInterface(largestIn(paths, parser.value("largest").toUInt())); }, true},
        {"interface", measureInterface, true},
        {"large", measureLargeScene, true}};

    for (const QString& name :
         (parser.values("only") + parser.values("skip")).join(',').split(',', Qt::SkipEmptyParts)) {
        if (std::ranges::count(groups, name, &Group::name) == 0)
            throw std::runtime_error("there is no group called " + name.toStdString());
    }

    nlohmann::ordered_json json = {{"machine", machineDescription()}};
    fmt::print("{}\n\n| Key | Value | Target | From |\n|---|---|---|---|\n", json["machine"].get<std::string>());
    std::fflush(stdout);
    const bool hasGpu = json["machine"].get<std::string>().find("llvmpipe") == std::string::npos;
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
            const Figures figures = group.measure();
            if (figures.empty())
                throw std::runtime_error("it gave no figures");
            for (const Figure& figure : figures) {
                if (std::isfinite(figure.value)) {
                    printRow(figure, verdictOn(figure, hasGpu), json);
                    continue;
                }
                fmt::print(stderr, "{} failed: {} measured nothing: {}\n", group.name.toStdString(), figure.key,
                           figure.detail);
                status = 1;
            }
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
    const bool isRound = argc > 1 && argv[1] == sheen::bench::bigRoundFlag;
    qputenv("XDG_CONFIG_HOME", home.path().c_str());
    qputenv("XDG_DATA_HOME", home.path().c_str());
    // Rounds share the gallery's thumbnails, which are all that is kept there.
    if (!isRound)
        qputenv("XDG_CACHE_HOME", home.path().c_str());
    qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    qputenv("__GL_SHADER_DISK_CACHE", "0");
    qputenv("SHEEN_NO_PROGRAM_CACHE", "1");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsEmpty("DISPLAY") ? "offscreen" : "xcb");
    try {
        return isRound ? sheen::bench::serveBigRound(argc, argv) : sheen::bench::runBenchmarks(argc, argv);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
