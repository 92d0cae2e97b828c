#include "editor/thumbnails/thumbnail_maker.h"

#include "editor/preview/freed_memory.h"
#include "editor/preview/preview.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/texture_preview.h"
#include "render/assets/base/formats.h"
#include "render/assets/presets.h"
#include "render/compiler/source/files.h"
#include "render/os/user_folders.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>

#include <algorithm>
#include <variant>

namespace sheen::editor {
namespace {

QString thumbnailCachePath(const std::string& input, QSize size) {
    return qt(os::cacheFolder()) +
           QString("/gallery/%1-%2.png").arg(qt(input).section(':', 1), QString::number(size.width()));
}

/// Presets are part of the program, so a picture holds for as long as the program is the same.
QString programStamp() {
    return QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toUTC().toString(Qt::ISODateWithMs);
}

void keepThumbnail(QImage image, const QString& path) {
    image.setText("program", programStamp());
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && image.save(&file, "PNG"))
        file.commit();
}

} // namespace

class ThumbnailMaker::Studio {
public:
    explicit Studio(passes::LibraryOptions options) : m_options(std::move(options)) {}

    Result<QImage> make(const std::string& input, QSize size) {
        // An include folder may stand in for the files that a preset includes, and may change at any time.
        const bool usesOwnIncludes = m_options.includeFolders.empty() && m_options.unityIncludes.empty();
        if (!assets::isPresetInput(input) || !usesOwnIncludes)
            return draw(input, size);
        const QString path = thumbnailCachePath(input, size);
        if (const QImage kept(path); kept.text("program") == programStamp())
            return kept;
        return draw(input, size).map([&](const QImage& image) {
            keepThumbnail(image, path);
            return image;
        });
    }

    void close() {
        m_renderer.reset();
        m_store.reset();
        m_drawn = 0;
    }

private:
    Result<QImage> draw(const std::string& input, QSize size) {
        // A store keeps all that it has loaded, and a project's textures may be large.
        constexpr int picturesPerStore = 24;
        if (m_drawn == picturesPerStore)
            close();
        ++m_drawn;
        if (!m_store)
            m_store = std::make_unique<assets::AssetStore>(m_options);
        if (assets::assetKindOf(input) == assets::AssetKind::Texture)
            return drawTexture(input, size);
        return scene::loadInput(input, *m_store).and_then([&](const scene::LoadedInput& loaded) {
            return drawScene(loaded.scene, size);
        });
    }

    Result<QImage> drawTexture(const std::string& path, QSize size) {
        const auto shape =
            assets::formatOf(path) == assets::Format::Cubemap ? glsl::TextureShape::Cube : glsl::TextureShape::Flat;
        const Result<assets::TexturePtr> texture = m_store->texture({assets::ImageFile{path}}, shape);
        m_store->invalidate(path);
        return texture.map([&](const assets::TexturePtr& loaded) { return texturePreview(*loaded, size.height()); });
    }

    Result<QImage> drawScene(scene::Scene scene, QSize size) {
        if (!m_renderer) {
            auto opened = pipeline::Renderer::open(*m_store);
            if (!opened)
                return tl::unexpected(opened.error());
            m_renderer = std::move(*opened);
        }
        scene.baking.size = std::min(scene.baking.size, 128);
        scene.baking.samples = std::min(scene.baking.samples, 24);
        // Drawn larger, since effects that count in pixels would swamp so small a picture.
        const auto rendering = m_renderer->render(scene, {.width = 2 * size.width(), .height = 2 * size.height()});
        if (!rendering)
            return tl::unexpected(rendering.error());
        const auto error = std::ranges::find(rendering->diagnostics, Severity::Error, &Diagnostic::severity);
        if (error != rendering->diagnostics.end())
            return tl::unexpected(*error);
        return toQImage(rendering->image).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    passes::LibraryOptions m_options;
    std::unique_ptr<assets::AssetStore> m_store;
    std::unique_ptr<pipeline::Renderer> m_renderer;
    int m_drawn = 0;
};

ThumbnailMaker::ThumbnailMaker(const passes::LibraryOptions& options, QObject* parent)
    : QObject(parent), m_studio(std::make_unique<Studio>(options)) {
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(std::chrono::seconds(3));
    connect(&m_idleTimer, &QTimer::timeout, this, &ThumbnailMaker::forgetFiles);
}

ThumbnailMaker::~ThumbnailMaker() {
    m_worker.stop([this] { m_studio->close(); });
}

void ThumbnailMaker::forgetFiles() {
    const auto close = [studio = m_studio.get()] {
        studio->close();
        returnFreedMemory();
        return std::monostate();
    };
    m_worker.run({}, this, close, [](std::monostate) {});
}

void ThumbnailMaker::request(const std::string& input, QSize size, std::function<void(const Result<QImage>&)> done) {
    m_idleTimer.stop();
    m_worker.run(
        {}, this, [studio = m_studio.get(), input, size] { return studio->make(input, size); },
        [this, done = std::move(done)](const Result<QImage>& image) {
            m_idleTimer.start();
            done(image);
        });
}

} // namespace sheen::editor
