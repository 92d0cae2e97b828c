#pragma once

#include "render/assets/values/texture.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSlider;

namespace sheen::editor {

class PictureView;
class Session;

/// Shows a texture as shaders get it, with its import settings applied: by channel, by mip level and by face. It
/// follows the file, and deletes itself when it closes.
class TextureViewer : public QDialog {
    Q_OBJECT

public:
    enum class Channels { Color, ColorAndAlpha, Red, Green, Blue, Alpha };

    TextureViewer(Session& session, const std::string& path, QWidget* parent);

private:
    struct Loaded {
        assets::TexturePtr texture;
        std::vector<std::vector<assets::Image>> smallerLevels;
    };

    void load();
    void take(const Result<Loaded>& loaded);
    const assets::Image& image() const;
    void showImage();
    void describe(QPoint pixel);

    Session& m_session;
    std::string m_path;
    Loaded m_loaded;
    Channels m_channels = Channels::Color;
    QComboBox* m_face;
    QSlider* m_level;
    PictureView* m_view;
    QLabel* m_facts;
};

} // namespace sheen::editor
