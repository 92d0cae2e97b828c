#include "render/gl/gpu_choice.h"

#include "render/compiler/source/text.h"
#include "render/gl/codes.h"
#include "render/gl/context.h"
#include "render/gl/egl_context.h"
#include "render/gl/qt_context.h"

#include <QStringList>
#include <epoxy/gl.h>

namespace sheen::gl {
namespace {

struct Gpu {
    Capabilities capabilities;
    ContextOpener opener;
};

ContextOpener chosenOpener;

std::vector<ContextOpener> allEglOpeners() {
    std::vector<ContextOpener> openers = eglOpeners(EglDevices::Gpus);
    std::ranges::move(eglOpeners(EglDevices::Software), std::back_inserter(openers));
    return openers;
}

std::unique_ptr<HostContext> openFirstOf(const std::vector<ContextOpener>& openers) {
    for (const ContextOpener& open : openers) {
        if (std::unique_ptr<HostContext> context = open())
            return context;
    }
    return nullptr;
}

Result<std::vector<Gpu>> findGpus(const std::vector<ContextOpener>& openers) {
    std::vector<Gpu> gpus;
    for (const ContextOpener& opener : openers) {
        if (const Result<std::unique_ptr<Context>> context = Context::open(opener))
            gpus.push_back({(*context)->capabilities(), opener});
    }
    return gpus.empty() ? Result<std::vector<Gpu>>(noDriverFailure()) : gpus;
}

/// As Mesa reads the variable. Other drivers ignore it.
bool isSoftwareForced() {
    const QString wish = qEnvironmentVariable("LIBGL_ALWAYS_SOFTWARE");
    return hasEgl && QStringList{"1", "y", "yes", "t", "true"}.contains(wish, Qt::CaseInsensitive);
}

} // namespace

Result<std::vector<std::string>> listGpus() {
    return findGpus(hasEgl ? allEglOpeners() : std::vector<ContextOpener>{openQtContext})
        .map([](const std::vector<Gpu>& gpus) {
            std::vector<std::string> descriptions;
            for (const Gpu& gpu : gpus)
                descriptions.push_back(gpu.capabilities.description);
            return descriptions;
        });
}

Result<void> chooseGpu(const std::string& wanted) {
    if (!hasEgl && wanted == "1")
        return {};
    if (!hasEgl)
        return failure(code::noSuchGpu, {},
                       phrase("this system picks the GPU itself; on Windows, choose one for Sheen in Settings > System "
                              "> Display > Graphics"));
    // No other device is opened, since a broken one is a reason to ask for software.
    const bool wantsSoftware = lowerCase(wanted) == "software";
    const Result<std::vector<Gpu>> gpus = findGpus(wantsSoftware ? eglOpeners(EglDevices::Software) : allEglOpeners());
    if (!gpus)
        return tl::unexpected(gpus.error());
    bool isNumber = false;
    const int number = QString::fromStdString(wanted).toInt(&isNumber);
    // "4090" is a part of a name.
    isNumber = isNumber && number < 100;
    for (int index = 0; index < std::ssize(*gpus); ++index) {
        const Gpu& gpu = (*gpus)[index];
        const bool isNamed = lowerCase(gpu.capabilities.description).find(lowerCase(wanted)) != std::string::npos;
        if (wantsSoftware || (isNumber ? number == index + 1 : isNamed)) {
            chosenOpener = gpu.opener;
            return {};
        }
    }
    return failure(code::noSuchGpu, {}, phrase("'{}' is none of the devices that --gpu lists", wanted));
}

std::unique_ptr<HostContext> openBestContext() {
    if (chosenOpener)
        return chosenOpener();
    if (isSoftwareForced())
        return openFirstOf(eglOpeners(EglDevices::Software));
    std::unique_ptr<HostContext> context = openQtContext();
    // A remote or virtual display may hide a GPU.
    if (context && !(isSoftwareRenderer() && !eglOpeners(EglDevices::Gpus).empty()))
        return context;
    context.reset();
    return openFirstOf(allEglOpeners());
}

bool isSoftwareRenderer() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name && std::string_view(name).starts_with("llvmpipe");
}

} // namespace sheen::gl
