#include "editor/theme/theme.h"

#include "render/os/system.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyle>

namespace sheen::editor::theme {
namespace {

const Colors darkColors{.window = 0x131419,
                        .panel = 0x1d1f26,
                        .field = 0x15161c,
                        .raised = 0x272a33,
                        .hover = 0x30343f,
                        .border = 0x353946,
                        .text = 0xdfe2ea,
                        .mutedText = 0x8f96a8,
                        .accent = 0x6c7bff,
                        .onAccent = 0xffffff,
                        .selection = 0x333a66,
                        .error = 0xff6b72,
                        .warning = 0xf0b84d,
                        .success = 0x5ed39a,
                        .code = 0x1a1c22,
                        .currentLine = 0x22252e,
                        .comment = 0x7c8599,
                        .keyword = 0xc79bff,
                        .type = 0x5fd4d0,
                        .function = 0x82b1ff,
                        .number = 0xffab70,
                        .string = 0xa5d97f,
                        .directive = 0xf58fb6,
                        .property = 0xf2d388,
                        .shaderLab = 0x9ea8ff};

const Colors lightColors{.window = 0xe6e8ee,
                         .panel = 0xf6f7fa,
                         .field = 0xffffff,
                         .raised = 0xffffff,
                         .hover = 0xdfe2ec,
                         .border = 0xcdd1dc,
                         .text = 0x20232d,
                         .mutedText = 0x636a7c,
                         .accent = 0x4b57e0,
                         .onAccent = 0xffffff,
                         .selection = 0xd5dafc,
                         .error = 0xcf2c3a,
                         .warning = 0xa56a00,
                         .success = 0x17824f,
                         .code = 0xffffff,
                         .currentLine = 0xf2f4fa,
                         .comment = 0x6f778a,
                         .keyword = 0x8236cc,
                         .type = 0x067a7a,
                         .function = 0x1f5fcc,
                         .number = 0xb8500a,
                         .string = 0x3b7a14,
                         .directive = 0xbd2a6c,
                         .property = 0x856100,
                         .shaderLab = 0x4349c4};

constexpr const char* styledProperty = "isStyled";
Mode currentMode = Mode();

QPalette paletteOf(const Colors& c) {
    QPalette palette(c.text, c.raised, c.hover, c.window, c.border, c.text, c.onAccent, c.field, c.panel);
    palette.setColor(QPalette::AlternateBase, c.raised);
    palette.setColor(QPalette::Highlight, c.selection);
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::PlaceholderText, c.mutedText);
    palette.setColor(QPalette::Link, c.function);
    palette.setColor(QPalette::ToolTipBase, c.raised);
    palette.setColor(QPalette::ToolTipText, c.text);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, c.mutedText);
    return palette;
}

QString styleSheetOf(const Colors& c) {
    QFile file(":/themes/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> names[] = {
        {"@window", c.window}, {"@panel", c.panel},       {"@field", c.field}, {"@raised", c.raised},
        {"@hover", c.hover},   {"@border", c.border},     {"@text", c.text},   {"@mutedText", c.mutedText},
        {"@accent", c.accent}, {"@onAccent", c.onAccent}, {"@error", c.error}, {"@selection", c.selection},
        {"@code", c.code}};
    for (const auto& [name, color] : names)
        sheet.replace(name, color.name());
    return sheet;
}

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString path, QColor Colors::*tint) : m_path(std::move(path)), m_tint(tint) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_path, m_tint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode iconMode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const QRect square = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), iconMode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode iconMode, QIcon::State) override {
        QColor color = colors().*m_tint;
        if (iconMode == QIcon::Disabled)
            color.setAlphaF(0.35f);
        const int side = std::min(size.width(), size.height());
        const QString key = m_path + color.name(QColor::HexArgb) + QString::number(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        painter.drawImage(0, 0, QImage(m_path).scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_path;
    QColor Colors::*m_tint;
};

/// The Windows build brings its fonts in a folder beside the program.
void addBundledFonts() {
    const QFileInfoList files = QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files);
    for (const QFileInfo& found : files) {
        // FreeType cannot open a path that the system's code page cannot spell.
        if (QFile file(found.filePath()); file.open(QIODevice::ReadOnly))
            QFontDatabase::addApplicationFontFromData(file.readAll());
    }
    if (files.isEmpty())
        return;
    // For Chinese, Qt would fall back on a font with serifs.
    for (const char* family : {"Inter", "JetBrains Mono"})
        QFont::insertSubstitution(family, "Noto Sans CJK SC");
}

} // namespace

void apply(Mode newMode) {
    if (!qApp->property(styledProperty).isValid()) {
        QApplication::setStyle("Fusion");
        addBundledFonts();
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(9.5);
        // Full hinting, the default there, widens the text beyond the room that the layouts leave.
        if (os::isWindows)
            font.setHintingPreference(QFont::PreferVerticalHinting);
        QApplication::setFont(font);
    }
    qApp->setProperty(styledProperty, true);
    currentMode = newMode;
    QApplication::setPalette(paletteOf(colors()));
    qApp->setStyleSheet(styleSheetOf(colors()));
}

Mode mode() {
    return currentMode;
}

const Colors& colors() {
    return mode() == Mode::Dark ? darkColors : lightColors;
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    static const bool isInstalled = QFontDatabase::hasFamily("JetBrains Mono");
    if (isInstalled)
        font.setFamily("JetBrains Mono");
    font.setPointSize(10);
    return font;
}

QIcon icon(const QString& name, QColor Colors::*tint) {
    return QIcon(new TintedIconEngine(":/icons/" + name + ".png", tint));
}

} // namespace sheen::editor::theme
