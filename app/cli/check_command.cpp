#include "app/cli/check_command.h"

#include "app/cli/codes.h"
#include "app/cli/slow_notice.h"
#include "render/assets/asset_store.h"
#include "render/assets/base/formats.h"
#include "render/assets/material/sidecar.h"
#include "render/assets/presets.h"
#include "render/assets/unity/project.h"
#include "render/compiler/assist/program_view.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/source/exceptions.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/parallel.h"
#include "render/gl/device.h"
#include "render/gl/qt_context.h"
#include "render/os/latch.h"
#include "render/os/system.h"
#include "render/pipeline/frame/texture_units.h"
#include "render/pipeline/project_check.h"
#include "render/scene/input.h"

#include <QFileInfo>
#include <QThreadPool>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <atomic>
#include <climits>
#include <future>
#include <numeric>
#include <set>

namespace sheen::app {
namespace {

std::vector<std::string> filesToCheck(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        if (!isFolder(path)) {
            files.push_back(path);
            continue;
        }
        const std::size_t before = files.size();
        for (assets::ProjectAsset& asset : assets::listAssets(path)) {
            if (asset.kind == assets::AssetKind::Shader || asset.kind == assets::AssetKind::Material)
                files.push_back(resolvePath(path, relativePath(absolutePath(path), asset.path)));
        }
        if (files.size() == before)
            report(
                {Diagnostic::warning(code::emptyFolder, {path}, phrase("this folder holds no shaders or materials"))});
    }
    return files;
}

/// Large files come first, so that none is left to run alone at the end. The others keep the order of the report.
std::vector<std::size_t> orderOfWork(const std::vector<std::string>& files) {
    constexpr qint64 largeBytes = 256 << 10;
    std::vector<qint64> weights;
    for (const std::string& file : files)
        weights.push_back(QFileInfo(QString::fromStdString(file)).size() / largeBytes);
    std::vector<std::size_t> order(files.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return weights[index]; });
    return order;
}

/// One thread's share of the work.
class FileChecker {
public:
    FileChecker(const CheckRequest& request, const passes::LibraryOptions& library, assets::AssetStore& store)
        : m_request(request), m_library(library), m_store(store),
          m_device(request.link ? gl::Device::open() : nullptr) {}

    Diagnostics check(const std::string& input) {
        Diagnostics found;
        try {
            if (assets::loadsAsShader(input))
                checkShader(absolutePath(input), nullptr, found);
            else if (assets::assetKindOf(input) == assets::AssetKind::Include)
                found = assist::checkInclude(absolutePath(input), m_library);
            else
                checkMaterials(input, found);
        } catch (...) {
            found.push_back(describeCurrentException({input}));
        }
        passes::traceImports(found, m_store.shaders());
        return found;
    }

private:
    void checkMaterials(const std::string& input, Diagnostics& found) {
        const Result<scene::LoadedInput> loaded = scene::loadInput(input, m_store);
        if (!loaded) {
            found.push_back(loaded.error());
            return;
        }
        found = loaded->warnings;
        const bool isWholeScene = scene::isWholeScene(input) || assets::isPresetInput(input);
        const scene::Scene& scene = loaded->scene;
        for (const scene::MaterialId id :
             isWholeScene ? scene::materialsInUse(scene) : std::vector{scene::materialIn(scene, loaded->subject)}) {
            const assets::Material& material = scene.materials[id];
            checkShader(material.shader, &material, found);
        }
    }

    void checkShader(const std::string& path, const assets::Material* material, Diagnostics& found) {
        const passes::ShaderPtr shader = m_store.shaders().load(path);
        appendUnique(found, shader->diagnostics);
        if (!material)
            appendUnique(found, pipeline::checkAgainstProject(*shader, m_store));
        if (const assets::SidecarPtr sidecar = assets::sidecarOf(*shader))
            appendUnique(found, sidecar->diagnostics);
        Diagnostics compiled;
        const auto choice = assets::isBuiltinShader(path) ? passes::VariantChoice::Default : m_request.variants;
        auto variants = passes::compileVariants(*shader, choice, compiled, passes::Cores::All);
        appendUnique(found, compiled);
        if (const passes::SubShader* active = material ? shader->activeSubShader(INT_MAX) : nullptr) {
            const passes::Keywords keywords = assets::keywordsOf(*material, *shader);
            for (const passes::PassPtr& pass : active->passes) {
                if (!pass->grabTexture() && pass->isDrawn())
                    variants.push_back(pass->variant({keywords}));
            }
        }
        const assets::Material defaults;
        for (const auto& variant : variants) {
            appendUnique(found, variant->diagnostics);
            if (m_request.link && variant->program)
                appendUnique(found, link(*pipeline::fitToTextureUnits(variant->program, *shader,
                                                                      material ? *material : defaults)));
        }
    }

    Diagnostics link(const glsl::Program& program) {
        if (m_linkable.contains(program.hash))
            return {};
        if (!m_device)
            return {m_device.error()};
        gl::Device& device = **m_device;
        const SlowNotice notice(device.activity());
        Diagnostics found = device.link(program);
        if (found.empty())
            m_linkable.insert(program.hash);
        return found;
    }

    const CheckRequest& m_request;
    const passes::LibraryOptions& m_library;
    assets::AssetStore& m_store;
    Result<std::unique_ptr<gl::Device>> m_device; ///< Null unless programs are to be linked.
    std::set<std::uint64_t> m_linkable;
};

ExitStatus statusFor(const CheckRequest& request, const Diagnostics& diagnostics) {
    const bool isRefused = request.strict && std::ranges::any_of(diagnostics, &Diagnostic::isRefusedByUnity);
    return std::max(statusOf(diagnostics), isRefused ? ExitStatus::InputFault : ExitStatus::Done);
}

nlohmann::ordered_json checkedFileJson(const std::string& path, bool passes, const Diagnostics& diagnostics) {
    auto list = nlohmann::ordered_json::array();
    for (const Diagnostic& found : diagnostics) {
        list.push_back({{"severity", toString(found.severity)},
                        {"file", found.location.file.empty() ? path : displayPath(found.location.file)},
                        {"line", found.location.line},
                        {"column", found.location.column},
                        {"message", found.message},
                        {"code", found.code.name},
                        {"refused", found.isRefusedByUnity}});
    }
    return {{"path", path}, {"ok", passes}, {"diagnostics", std::move(list)}};
}

} // namespace

ExitStatus runCheck(const CheckRequest& request, const passes::LibraryOptions& library) {
    if (request.link) {
        if (const auto device = gl::Device::open(); !device)
            return report({device.error()});
    }
    const std::vector<std::string> files = filesToCheck(request.paths);
    const std::vector<std::size_t> order = orderOfWork(files);
    passes::LibraryOptions options = library;
    options.keepsModules = false;
    assets::AssetStore store(options);
    std::vector<std::promise<Diagnostics>> promises(files.size());
    std::vector<std::future<Diagnostics>> results;
    for (auto& promise : promises)
        results.push_back(promise.get_future());

    std::atomic<std::size_t> next = 0;
    const int threads = std::min(QThread::idealThreadCount(), static_cast<int>(files.size()));
    if (request.link)
        gl::reserveSurfaces(threads);
    os::Latch opened(threads);
    os::Latch finished(threads);
    QThreadPool pool;
    pool.setStackSize(os::deepStackBytes);
    for (int thread = 0; thread < threads; ++thread) {
        pool.start([&] {
            FileChecker checker(request, options, store);
            // NVIDIA's driver can hang when a context is opened or closed while another links.
            opened.arriveAndWait();
            for (std::size_t place = next++; place < files.size(); place = next++)
                promises[order[place]].set_value(checker.check(files[order[place]]));
            finished.arriveAndWait();
        });
    }

    ExitStatus status = ExitStatus::Done;
    std::size_t failed = 0;
    auto json = nlohmann::ordered_json::array();
    ProgressLine progress(phrase("Checking"), files.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Diagnostics found = results[index].get();
        const ExitStatus ofFile = statusFor(request, found);
        status = std::max(status, ofFile);
        failed += ofFile != ExitStatus::Done;
        if (request.json) {
            json.push_back(checkedFileJson(files[index], ofFile == ExitStatus::Done, found));
        } else if (!found.empty()) {
            progress.erase();
            report(found);
        }
        progress.show(index + 1);
    }
    progress.erase();

    if (request.json) {
        const nlohmann::ordered_json document = {{"files", std::move(json)}};
        return std::max(status,
                        printResult(document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n'));
    }
    if (files.size() > 1)
        return std::max(status,
                        printResult(phrase("{} of {} files passed", files.size() - failed, files.size()) + '\n'));
    return status;
}

} // namespace sheen::app
