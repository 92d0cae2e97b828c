#include "editor/rows/texture_thumbnail.h"

#include "editor/document/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/painting.h"
#include "editor/widgets/texture_preview.h"

#include <QDropEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyle>

#include <utility>

namespace sheen::editor {

TextureThumbnail::TextureThumbnail(Workspace& workspace, glsl::TextureShape shape, std::string defaultName, int side)
    : m_workspace(workspace), m_shape(shape), m_defaultName(std::move(defaultName)) {
    setFixedSize(side, side);
    setAttribute(Qt::WA_Hover);
    setAcceptDrops(true);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&workspace.session(), &Session::filesChanged, this, [this] {
        m_stale = true;
        update();
    });
}

void TextureThumbnail::setSource(const assets::TextureSource& source) {
    if (source == m_source)
        return;
    m_source = source;
    m_stale = true;
    update();
}

void TextureThumbnail::load() {
    using Loaded = std::pair<assets::TexturePtr, QImage>;
    auto work = [&store = m_workspace.store(), source = m_source, shape = m_shape, defaultName = m_defaultName,
                 shown = m_shown, side = qRound(width() * devicePixelRatioF())] {
        const Result<assets::TexturePtr> texture =
            source.empty() ? assets::defaultTexture(defaultName, shape) : store.texture(source, shape);
        return texture.map([&](const assets::TexturePtr& loaded) {
            return Loaded(loaded, loaded == shown.lock() ? QImage() : texturePreview(*loaded, side));
        });
    };
    auto done = [this](const Result<Loaded>& loaded) {
        m_error = loaded ? QString() : qt(toString(loaded.error()));
        if (loaded && !loaded->second.isNull()) {
            m_shown = loaded->first;
            m_image = loaded->second;
        }
        const assets::Image* pixels = loaded && !m_source.empty() ? &loaded->first->layers.front() : nullptr;
        setToolTip(pixels   ? QString("%1 × %2").arg(pixels->width).arg(pixels->height)
                   : loaded ? tr("Click to choose an image, or drop one here")
                            : plainToolTip(m_error));
        update();
    };
    m_workspace.session().illustrator().run({.tag = fmt::format("thumbnail {}", static_cast<const void*>(this))}, this,
                                            std::move(work), std::move(done));
}

void TextureThumbnail::paintEvent(QPaintEvent*) {
    if (m_stale) {
        m_stale = false;
        load();
    }
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(rect(), cornerRadius, cornerRadius);
    painter.fillPath(outline, theme::colors().field);
    const QRect iconArea = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, rect());
    if (!m_error.isEmpty()) {
        theme::icon("warning", &theme::Colors::warning).paint(&painter, iconArea);
    } else if (!m_image.isNull()) {
        QBrush picture(m_image);
        picture.setTransform(QTransform::fromScale(1.0 * width() / m_image.width(), 1.0 * height() / m_image.height()));
        painter.setOpacity(m_source.empty() ? 0.18 : 1);
        painter.fillPath(outline, picture);
        painter.setOpacity(1);
        if (m_source.empty())
            theme::icon("image", &theme::Colors::mutedText).paint(&painter, iconArea);
    }
    drawFieldFrame(painter, *this, rect());
}

void TextureThumbnail::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedAsset(*event->mimeData(), {assets::AssetKind::Texture}).has_value());
}

void TextureThumbnail::dropEvent(QDropEvent* event) {
    if (const auto path = draggedAsset(*event->mimeData(), {assets::AssetKind::Texture})) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        emit dropped(*path);
    }
}

} // namespace sheen::editor
