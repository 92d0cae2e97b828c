#pragma once

#include "render/compiler/passes/shader_library.h"

#include <QCache>
#include <QListView>

#include <memory>

namespace sheen::editor {

class ThumbnailMaker;

struct Tile {
    std::string input; ///< A path or "preset:NAME".
    QString title;
    QString detail; ///< For the tool tip, and searched along with the title.
    QString category;
    QString icon; ///< Stands in until there is a picture.
    bool hasPicture = true;
    bool hasBadge = false; ///< The icon stays, in a corner of the picture.
    qint64 modified = 0;   ///< A file's time, which tells when its picture is out of date.

    bool operator==(const Tile&) const = default;
};
using Tiles = std::vector<Tile>;

/// Tiles with rendered pictures. A picture is made only once its tile is on the screen.
class ThumbnailGrid : public QListView {
    Q_OBJECT

public:
    ThumbnailGrid(QSize pictureSize, passes::LibraryOptions options, QWidget* parent = nullptr);

    const Tiles& tiles() const { return m_tiles; }
    void setTiles(Tiles tiles);
    /// An empty category lets all through. A tile is in a folder if its detail begins with that.
    void setFilter(const QString& category, const QString& search, const QString& folder = {});
    /// Shown in place of the tiles while none passes the filter.
    void setEmptyText(const QString& text);
    /// Outlines the tile of what is open.
    void setOpenInput(const std::string& input);
    /// Has the pictures made again, as after a file has changed.
    void forgetPictures();

    int count() const { return static_cast<int>(m_shown.size()); }
    const Tile& tile(int row) const { return m_tiles[m_shown[row]]; }
    /// Null until it has been made.
    const Result<QImage>* picture(const std::string& input) const;

signals:
    void chosen(const std::string& input);
    void menuRequested(const std::string& input, QPoint screenPosition);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Model;
    class Delegate;

    void choose(const QModelIndex& index);
    void applyFilter();
    void requestPicture(const std::string& input);

    QSize m_pictureSize;
    passes::LibraryOptions m_options;
    Tiles m_tiles;
    std::vector<std::size_t> m_shown;
    QString m_category;
    QString m_search;
    QString m_folder;
    QString m_emptyText;
    std::string m_openInput;
    Model* m_model;
    ThumbnailMaker* m_maker = nullptr;
    QCache<QString, Result<QImage>> m_pictures{1000};
    bool m_waiting = false;
};

} // namespace sheen::editor
