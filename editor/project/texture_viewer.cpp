#include "editor/project/texture_viewer.h"

#include "editor/document/session.h"
#include "editor/project/picture_view.h"
#include "editor/widgets/controls.h"
#include "render/assets/values/mip_levels.h"
#include "render/compiler/source/files.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>
#include <glm/gtc/color_space.hpp>

namespace sheen::editor {
namespace {

QImage pictureOfChannels(const assets::Image& image, TextureViewer::Channels channels) {
    using enum TextureViewer::Channels;
    QImage picture(image.width, image.height, QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(picture.height() - 1 - y));
        for (int x = 0; x < picture.width(); ++x) {
            glm::vec4 color = image.pixel(x, y);
            if (image.format == assets::PixelFormat::Rgba32F)
                color = glm::convertLinearToSRGB(color);
            if (channels >= Red)
                color = glm::vec4(color[static_cast<int>(channels) - static_cast<int>(Red)]);
            const glm::ivec4 bytes = glm::clamp(color, 0.0f, 1.0f) * 255.0f + 0.5f;
            row[x] = qRgba(bytes.r, bytes.g, bytes.b, channels == ColorAndAlpha ? bytes.a : 255);
        }
    }
    return picture;
}

} // namespace

TextureViewer::TextureViewer(Session& session, const std::string& path, QWidget* parent)
    : QDialog(parent), m_session(session), m_path(path), m_face(new QComboBox), m_level(new QSlider(Qt::Horizontal)),
      m_view(new PictureView), m_facts(new ElidedLabel(tr("Loading…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(qt(fileNameOf(path)).replace("[*]", "[*][*]"));
    resize(560, 600);

    QBoxLayout* tools = makeToolRow();
    auto* group = new QButtonGroup(this);
    for (const char* name : {"RGB", "RGBA", "R", "G", "B", "A"}) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(name);
        button->setCheckable(true);
        group->addButton(button, static_cast<int>(group->buttons().size()));
        tools->addWidget(button);
    }
    group->button(0)->setChecked(true);
    m_face->setAccessibleName(tr("Face"));
    m_level->setObjectName("mipLevel");
    m_level->setAccessibleName(tr("Mip level"));
    m_level->setRange(0, 0);
    m_level->setPageStep(1);
    tools->addWidget(m_face);
    tools->addSpacing(12);
    tools->addWidget(new QLabel(tr("Mip level")));
    tools->addWidget(m_level, 1);
    m_face->hide();
    m_facts->setProperty("role", "muted");
    m_facts->setContentsMargins(10, 4, 10, 6);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(m_view, 1);
    column->addWidget(m_facts);

    connect(group, &QButtonGroup::idClicked, this, [this](int id) {
        m_channels = static_cast<Channels>(id);
        showImage();
    });
    connect(m_level, &QSlider::valueChanged, this, &TextureViewer::showImage);
    connect(m_face, &QComboBox::activated, this, &TextureViewer::showImage);
    connect(m_view, &PictureView::pointedAt, this, &TextureViewer::describe);
    connect(&session, &Session::changedOnDisk, this, [this](const std::string& changed) {
        if (changed.starts_with(m_path))
            load();
    });
    load();
}

void TextureViewer::load() {
    const auto read = [path = m_path, &store = m_session.store()] {
        const assets::TextureSource source{assets::ImageFile{path}};
        const bool isCube = assets::formatOf(path) == assets::Format::Cubemap;
        return store.texture(source, isCube ? glsl::TextureShape::Cube : glsl::TextureShape::Flat)
            .map([](const assets::TexturePtr& texture) {
                Loaded loaded{texture};
                if (texture->sampling.mipmaps && texture->shape != glsl::TextureShape::Volume)
                    loaded.smallerLevels =
                        assets::smallerMipLevels(texture->layers, texture->mips,
                                                 texture->srgb ? assets::ByteCoding::Srgb : assets::ByteCoding::Plain);
                return loaded;
            });
    };
    m_session.illustrator().run({}, this, read, [this](const Result<Loaded>& loaded) { take(loaded); });
}

void TextureViewer::take(const Result<Loaded>& loaded) {
    m_session.watchFiles();
    if (!loaded)
        return m_facts->setText(qt(loaded.error().message));
    m_loaded = *loaded;
    const QSignalBlocker quiet(m_level);
    m_level->setMaximum(static_cast<int>(m_loaded.smallerLevels.size()));
    m_level->setEnabled(m_level->maximum() > 0);
    m_face->clear();
    const bool isCube = m_loaded.texture->shape == glsl::TextureShape::Cube;
    for (int layer = 0; layer < std::ssize(m_loaded.texture->layers); ++layer)
        m_face->addItem(isCube ? QString(QChar("+-"[layer % 2])) + QChar("XYZ"[layer / 2 % 3])
                               : QString::number(layer));
    m_face->setVisible(m_face->count() > 1);
    showImage();
}

const assets::Image& TextureViewer::image() const {
    const int level = m_level->value();
    return (level == 0 ? m_loaded.texture->layers : m_loaded.smallerLevels[level - 1])[m_face->currentIndex()];
}

void TextureViewer::showImage() {
    if (!m_loaded.texture)
        return;
    const assets::Image& whole = m_loaded.texture->layers.front();
    m_view->setPicture(pictureOfChannels(image(), m_channels), {whole.width, whole.height});
    describe({-1, -1});
}

void TextureViewer::describe(QPoint pixel) {
    if (!m_loaded.texture)
        return;
    const assets::Image& shown = image();
    const bool isFloat = shown.format == assets::PixelFormat::Rgba32F;
    QStringList facts{QString("%1 × %2").arg(shown.width).arg(shown.height),
                      isFloat                  ? "HDR"
                      : m_loaded.texture->srgb ? "sRGB"
                                               : tr("Linear"),
                      m_level->maximum() > 0 ? tr("mip %1 of %2").arg(m_level->value()).arg(m_level->maximum())
                                             : tr("no mipmaps")};
    if (QRect(0, 0, shown.width, shown.height).contains(pixel)) {
        const int y = shown.height - 1 - pixel.y();
        const glm::vec4 color = shown.pixel(pixel.x(), y);
        QString text = QString("(%1, %2)").arg(pixel.x()).arg(y);
        for (int channel = 0; channel < 4; ++channel)
            text += QString("  %1 %2").arg(QChar("RGBA"[channel])).arg(color[channel], 0, 'f', 3);
        facts << text;
    }
    m_facts->setText(facts.join("  ·  "));
}

} // namespace sheen::editor
