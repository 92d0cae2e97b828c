#include "app/cli/command_line.h"

#include "app/cli/check_command.h"
#include "app/cli/codes.h"
#include "app/cli/debug_command.h"
#include "app/cli/export_command.h"
#include "app/cli/format_command.h"
#include "app/cli/render_command.h"
#include "app/lsp/serve.h"
#include "app/window/run_editor.h"
#include "render/assets/mesh/model_file.h"
#include "render/assets/presets.h"
#include "render/compiler/source/exceptions.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"
#include "render/gl/gpu_choice.h"
#include "render/gl/qt_context.h"
#include "render/os/process.h"
#include "render/pipeline/capture.h"
#include "render/scene/scene_names.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <fmt/format.h>

#include <climits>
#include <cmath>
#include <sstream>

namespace sheen::app {
namespace {

constexpr const char* inputHelp =
    "A .shader, .shadergraph, .mat or .sheenmat file, a scene (.json or .unity), a prefab, a model, or preset:NAME";
constexpr EnumName<passes::VariantChoice> variantChoiceNames[] = {{passes::VariantChoice::Default, "default"},
                                                                  {passes::VariantChoice::All, "all"}};
constexpr EnumName<ExportRequest::Format> exportFormatNames[] = {{ExportRequest::Format::Mat, "mat"},
                                                                 {ExportRequest::Format::UnityPackage, "unitypackage"},
                                                                 {ExportRequest::Format::Sheenmat, "sheenmat"},
                                                                 {ExportRequest::Format::Glsl, "glsl"}};

/// An option that takes one of the names in a table of EnumName.
CLI::Option* addChoice(CLI::App& command, const std::string& name, auto& target, const auto& table,
                       const std::string& help) {
    const std::vector<std::string_view> words = namesIn(table);
    const auto choose = [&target, &table, name, words](const std::string& word) {
        const auto found = std::find(words.begin(), words.end(), lowerCase(word));
        if (found == words.end())
            throw CLI::ValidationError(name,
                                       phrase("'{}' is not one of {}", word, fmt::to_string(fmt::join(words, ", "))));
        target = table[found - words.begin()].value;
    };
    return command.add_option_function<std::string>(name, choose, help)
        ->type_name(fmt::to_string(fmt::join(words, "|")));
}

/// An option that takes one value each time it is given, so that it never swallows the input after it.
CLI::Option* addRepeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                           const std::string& valueName, const std::string& help) {
    const auto append = [&target](const std::string& value) { target.push_back(value); };
    return command.add_option_function<std::string>(name, append, help)->type_name(valueName)->trigger_on_parse();
}

template <class Target, class Number>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, Number least, Number most,
                       const std::string& help) {
    const auto assign = [&target, name, least, most](const std::string& text) {
        bool valid = false;
        const double value = QString::fromStdString(text).toDouble(&valid);
        if (!valid || !(value >= least && value <= most))
            throw CLI::ValidationError(name, phrase("'{}' is not a number from {} to {}", text, least, most));
        if (std::is_integral_v<Number> && value != std::floor(value))
            throw CLI::ValidationError(name, phrase("'{}' is not a whole number", text));
        target = static_cast<Number>(value);
    };
    return command.add_option_function<std::string>(name, assign, help)->type_name("N");
}

void addLibraryOptions(CLI::App& command, passes::LibraryOptions& library) {
    addRepeatable(command, "-I", library.includeFolders, "DIR", "Another folder to search for includes");
    command.add_option("--unity-includes", library.unityIncludes, "A Unity install's CGIncludes, in place of ours")
        ->type_name("DIR");
}

void addOverrideOptions(CLI::App& command, MaterialOverrides& overrides) {
    const auto hasName = [](const std::string& text) {
        const std::size_t equals = text.find('=');
        return equals > 0 && equals != std::string::npos ? std::string() : phrase("'{}' is not NAME=VALUE", text);
    };
    addRepeatable(command, "--set", overrides.assignments, "NAME=VALUE",
                  "Set a property to a number, to r,g,b,a or to a texture's path")
        ->check(hasName);
    addRepeatable(command, "--keyword", overrides.keywords, "K", "Enable a shader keyword");
}

void parseOutputSize(const std::string& text, RenderRequest& request) {
    const auto match = QRegularExpression("^0*([1-9][0-9]*)[xX]0*([1-9][0-9]*)$").match(QString::fromStdString(text));
    if (!match.hasMatch())
        throw CLI::ValidationError("--size", phrase("'{}' is not a size such as 1920x1080", text));
    if (std::max(match.captured(1).toDouble(), match.captured(2).toDouble()) > limits::imageSide)
        throw CLI::ValidationError("--size", phrase("a side is over the limit of {} pixels", limits::imageSide));
    request.width = match.captured(1).toInt();
    request.height = match.captured(2).toInt();
}

void addRenderOptions(CLI::App& command, RenderRequest& request) {
    command.add_option("INPUT", request.input, inputHelp)->type_name("");
    command.add_option("-o,--output", request.output, "A .png, .jpg, .exr, .gif, .mp4 or .webm file")
        ->type_name("FILE");
    const auto setSize = [&request](const std::string& text) { parseOutputSize(text, request); };
    command.add_option_function<std::string>("--size", setSize, "Default: 1024x768, or the size of --input")
        ->type_name("WxH");
    addNumber(command, "--msaa", request.msaa, 1, 32, "Samples a pixel; overrides the scene");
    addNumber(command, "--supersample", request.supersampling, 1, pipeline::maximumSupersampling,
              "Average N x N shifted frames");
    command.add_flag("--transparent", request.transparent, "Leave out the background and keep alpha");
    addChoice(command, "--pipeline", request.pipeline, scene::pipelineNames,
              "Default: what the project uses, else what the shader is written for");
    addChoice(command, "--path", request.path, scene::renderPathNames, "Override the scene's render path");
    addChoice(command, "--color-space", request.colorSpace, scene::colorSpaceNames,
              "Override the scene's colour space");
    addChoice(command, "--precision", request.precision, scene::precisionNames,
              "Compute half and fixed as a phone does; overrides the scene");
    command.add_flag("--losses", request.listsLosses, "Warn of the lines that overflow or lose most in that precision");
    command.add_option("--mesh", request.mesh, "A built-in mesh or a model file to show the material on")
        ->type_name("NAME|FILE");
    command.add_option("--camera", request.camera, "One of a Unity scene's cameras; default: the main one")
        ->type_name("NAME");
    addRepeatable(command, "--effect", request.effects, "INPUT", "Add an image effect");
    command.add_option("--input", request.picture, "Run the effects over this picture")->type_name("IMAGE");
    addOverrideOptions(command, request.overrides);
    addNumber(command, "--time", request.time, -1e9f, 1e9f, "Seconds at the first frame")->type_name("T");
    addNumber(command, "--frames", request.frames, 1, 1'000'000,
              "Write this many numbered files, or frames of a video");
    addNumber(command, "--fps", request.framesPerSecond, 0.001f, 10'000.f, "Frames a second; default 30")
        ->type_name("F");
    command.add_flag("--turntable", request.turntable, "Circle the subject once over the frames");
    command.add_flag("--loop", request.loops, "Fade the last frames into the first");
    command.add_option("--trace", request.trace, "Write the list of draws as JSON")->type_name("FILE");
}

CLI::App* addRenderCommand(CLI::App& app, RenderRequest& request) {
    CLI::App& command = *app.add_subcommand("render", "Draw a picture, a sequence or a video");
    addRenderOptions(command, request);
    command.get_option("--output")->required();
    return &command;
}

CLI::App* addDebugCommand(CLI::App& app, DebugRequest& request) {
    CLI::App& command = *app.add_subcommand("debug", "Print the draws at one pixel, and each value that made it");
    const auto setPixel = [&request](const std::string& text) {
        const auto match = QRegularExpression("^([0-9]{1,9}), ?([0-9]{1,9})$").match(QString::fromStdString(text));
        if (!match.hasMatch())
            throw CLI::ValidationError("--pixel", phrase("'{}' is not a pixel such as 320,240", text));
        request.pixel = {match.captured(1).toInt(), match.captured(2).toInt()};
    };
    command.add_option_function<std::string>("--pixel", setPixel, "Counted from 0, from the top left")
        ->type_name("X,Y")
        ->required();
    addNumber(command, "--draw", request.draw, 1, INT_MAX, "Trace this draw; default: the last that wrote the pixel");
    addNumber(command, "--vertex", request.vertex, 0, INT_MAX, "Trace this vertex of the draw's mesh instead");
    command.add_flag("--json", request.json, "Print the results as JSON");
    addRenderOptions(command, request.render);
    return &command;
}

CLI::App* addCheckCommand(CLI::App& app, CheckRequest& request) {
    CLI::App& command = *app.add_subcommand("check", "Compile and report errors; needs no GPU");
    command.add_option("PATH", request.paths, "Shaders, materials, scenes, prefabs, presets or folders")
        ->type_name("")
        ->required();
    command.add_flag("--json", request.json, "Print the results as JSON");
    command.add_flag("--link", request.link, "Also link each program on the OpenGL driver");
    command.add_flag("--strict", request.strict, "Also fail on what Unity would refuse");
    addChoice(command, "--variants", request.variants, variantChoiceNames,
              "Which keyword variants of each pass to compile");
    return &command;
}

CLI::App* addExportCommand(CLI::App& app, ExportRequest& request) {
    CLI::App& command = *app.add_subcommand("export", "Write a material for Unity, for Sheen or as GLSL");
    command.add_option("INPUT", request.input, inputHelp)->type_name("")->required();
    addChoice(command, "--to", request.format, exportFormatNames, "The format")->required();
    command.add_option("-o,--output", request.output, "A folder for mat and glsl, else a file")
        ->type_name("OUT")
        ->required();
    command.add_option("--material", request.material, "Which of a scene's materials")->type_name("NAME");
    command.add_flag("--convert", request.convertsGraph, "A graph travels as a readable .shader");
    addOverrideOptions(command, request.overrides);
    return &command;
}

CLI::App* addFormatCommand(CLI::App& app, FormatRequest& request) {
    CLI::App& command = *app.add_subcommand("format", "Lay out code in place, changing only white space");
    command.add_option("PATH", request.paths, "Shaders, include files or folders")->type_name("")->required();
    command.add_flag("--check", request.onlyChecks, "Change nothing, and fail if a file would change");
    return &command;
}

Result<void> resolveLibraryFolders(passes::LibraryOptions& library) {
    for (std::string& folder : library.includeFolders) {
        if (!isFolder(folder))
            return failure(code::fileNotFound, {folder}, phrase("no such include folder"));
        folder = absolutePath(folder);
    }
    if (!library.unityIncludes.empty()) {
        if (!findFile(library.unityIncludes, "UnityCG.cginc"))
            return failure(code::invalidOption, {library.unityIncludes},
                           phrase("this is not Unity's CGIncludes folder: it has no UnityCG.cginc"));
        library.unityIncludes = absolutePath(library.unityIncludes);
    }
    return {};
}

ExitStatus listPresets() {
    std::string lines;
    for (const assets::Preset& preset : assets::presets())
        lines += preset.name + '\n';
    return printResult(lines);
}

/// Catches a mistyped subcommand or file before a window opens.
ExitStatus checkEditorInput(const std::string& input) {
    if (input.empty() || assets::isPresetInput(input) || isFile(input) || isFolder(input))
        return ExitStatus::Done;
    if (!extensionOf(input).empty() || fileNameOf(input) != input)
        return report({{.location = {input}, .message = phrase("no such file")}});
    constexpr std::string_view commands[] = {"render", "check", "export", "format", "debug", "lsp", "presets"};
    return reportWrongUsage(phrase("'{}' is not a command, file or folder{}", input, didYouMean(input, commands)));
}

/// Ends the parsing as --help does, so that what a command requires may be missing.
struct GpuListWanted {};

void addGpuOption(CLI::App& command, std::string& gpu) {
    const auto choose = [&gpu](const std::string& wanted) {
        if (wanted.empty() || wanted == "list")
            throw GpuListWanted();
        gpu = wanted;
    };
    command.add_option_function<std::string>("--gpu", choose, "Draw on this device; with no value, list them")
        ->type_name("N|NAME")
        ->expected(0, 1);
}

ExitStatus listGpus() {
    const auto application = gl::connectToWindowSystem();
    const Result<std::vector<std::string>> gpus = gl::listGpus();
    if (!gpus)
        return report({gpus.error()});
    std::string lines;
    for (std::size_t index = 0; index < gpus->size(); ++index)
        lines += fmt::format("{}  {}\n", index + 1, (*gpus)[index]);
    return printResult(lines);
}

int runCommandLine(int& argc, char** argv) {
    // libpng complains about the colour profiles of many ordinary files, which Unity ignores as well. Under Wine, Qt
    // complains of a missing call that it has another way to make.
    QLoggingCategory::setFilterRules("qt.gui.imageio.info=false\nqt.gui.imageio.warning=false\n"
                                     "qt.qpa.windows.warning=false");
    CLI::App app("Sheen shows Unity ShaderLab files live, without Unity.", "sheen");
    app.set_version_flag("--version", "sheen " SHEEN_VERSION);
    // Else /Game/Toon.shader would be an option on Windows.
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(28);

    std::vector<std::string> editorInputs;
    passes::LibraryOptions library;
    RenderRequest renderRequest;
    CheckRequest checkRequest;
    ExportRequest exportRequest;
    FormatRequest formatRequest;
    DebugRequest debugRequest;
    CLI::Option* open =
        app.add_option("FILE", editorInputs, "Files, a project folder or preset:NAME to open in the editor");
    open->type_name("");
    CLI::App* render = addRenderCommand(app, renderRequest);
    CLI::App* check = addCheckCommand(app, checkRequest);
    CLI::App* exporting = addExportCommand(app, exportRequest);
    CLI::App* format = addFormatCommand(app, formatRequest);
    CLI::App* debug = addDebugCommand(app, debugRequest);
    CLI::App* lsp = app.add_subcommand("lsp", "Serve an editor over the Language Server Protocol");
    lsp->add_flag("--stdio")->description("Use standard input and output, as it always does");
    CLI::App* presets = app.add_subcommand("presets", "List the presets, one name a line");
    for (CLI::App* command : {&app, render, check, exporting, debug, lsp, presets})
        addLibraryOptions(*command, library);
    std::string gpu;
    for (CLI::App* command : {&app, render, check, exporting, debug})
        addGpuOption(*command, gpu);

    const auto run = [&]() -> int {
        if (!app.get_subcommands().empty() && !editorInputs.empty())
            return static_cast<int>(reportWrongUsage(phrase("'{}' must come after the command", editorInputs.front())));
        if (const Result<void> resolved = resolveLibraryFolders(library); !resolved)
            return static_cast<int>(report({resolved.error()}));
        if (const Result<void> chosen = gpu.empty() ? Result<void>() : gl::chooseGpu(gpu); !chosen)
            return static_cast<int>(report({chosen.error()}));
        const bool draws = render->parsed() || exporting->parsed() || debug->parsed() || checkRequest.link;
        const auto application = draws ? gl::connectToWindowSystem() : nullptr;
        if (render->parsed())
            return static_cast<int>(runRender(renderRequest, library));
        if (check->parsed())
            return static_cast<int>(runCheck(checkRequest, library));
        if (exporting->parsed())
            return static_cast<int>(runExport(exportRequest, library));
        if (format->parsed())
            return static_cast<int>(runFormat(formatRequest));
        if (debug->parsed())
            return static_cast<int>(runDebug(debugRequest, library));
        if (lsp->parsed())
            return lsp::serve(library);
        if (presets->parsed())
            return static_cast<int>(listPresets());
        for (const std::string& input : editorInputs) {
            if (const ExitStatus status = checkEditorInput(input); status != ExitStatus::Done)
                return static_cast<int>(status);
        }
        std::erase(editorInputs, "");
        return runEditor(argc, argv, editorInputs, library);
    };
    try {
        app.parse(argc, argv);
        return run();
    } catch (const GpuListWanted&) {
        return static_cast<int>(listGpus());
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return static_cast<int>(printResult(text.str()));
    } catch (const CLI::ParseError& error) {
        return static_cast<int>(reportWrongUsage(phrase("{} (see --help)", error.what())));
    } catch (...) {
        return static_cast<int>(report({describeCurrentException()}));
    }
}

} // namespace

void runProgram(int argc, char** argv) {
    assets::serveModelReading(argc, argv);
    os::endProcess(runCommandLine(argc, argv));
}

} // namespace sheen::app
