#pragma once

#include "render/assets/values/texture_source.h"

#include <QAbstractButton>

namespace sheen::editor {

class Workspace;

/// A picture of a texture slot's contents, loaded in the background when it is first painted. It takes dropped files.
class TextureThumbnail : public QAbstractButton {
    Q_OBJECT

public:
    /// `defaultName` is what an empty slot holds: "white", "bump" and so on.
    TextureThumbnail(Workspace& workspace, glsl::TextureShape shape, std::string defaultName, int side);

    void setSource(const assets::TextureSource& source);

    const QImage& image() const { return m_image; }
    /// Why the texture could not be loaded, else empty.
    const QString& error() const { return m_error; }

signals:
    void dropped(const std::string& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void load();

    Workspace& m_workspace;
    glsl::TextureShape m_shape;
    std::string m_defaultName;
    assets::TextureSource m_source;
    std::weak_ptr<const assets::Texture> m_shown;
    QImage m_image;
    QString m_error;
    bool m_stale = true;
};

} // namespace sheen::editor
