#include "editor/thumbnails/thumbnail_grid.h"

#include "editor/theme/theme.h"
#include "editor/thumbnails/thumbnail_maker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"
#include "render/assets/presets.h"

#include <QContextMenuEvent>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace sheen::editor {
namespace {

constexpr int tilePadding = 4;

} // namespace

class ThumbnailGrid::Model : public QAbstractListModel {
public:
    explicit Model(ThumbnailGrid& grid) : QAbstractListModel(&grid), m_grid(grid) {}

    using QAbstractListModel::beginResetModel;
    using QAbstractListModel::endResetModel;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_grid.count(); }

    QVariant data(const QModelIndex& index, int role) const override {
        const Tile& tile = m_grid.tile(index.row());
        if (role == Qt::DisplayRole)
            return tile.title;
        if (role != Qt::ToolTipRole)
            return {};
        const Result<QImage>* picture = m_grid.picture(tile.input);
        const QString trouble = picture && !*picture ? "\n\n" + qt(picture->error().message) : QString();
        return plainToolTip(tile.title + '\n' + tile.detail + trouble);
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool isFile = index.isValid() && !assets::isPresetInput(m_grid.tile(index.row()).input);
        return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, isFile);
    }

    QMimeData* mimeData(const QModelIndexList& indexes) const override {
        auto* data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(qt(m_grid.tile(indexes.first().row()).input))});
        return data;
    }

private:
    ThumbnailGrid& m_grid;
};

class ThumbnailGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ThumbnailGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_grid.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Tile& tile = m_grid.tile(index.row());
        const theme::Colors& colors = theme::colors();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool open = tile.input == m_grid.m_openInput;
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(selected ? colors.selection : colors.hover);
            painter->drawRoundedRect(option.rect, 6, 6);
        }
        const QRect inner = option.rect.adjusted(tilePadding, tilePadding, -tilePadding, -2);
        const QRect area =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | Qt::AlignTop, m_grid.m_pictureSize, inner);
        drawPicture(*painter, area, tile);
        if (open) {
            painter->setPen(QPen(colors.accent, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(area, 4, 4);
        }
        const QFont font = captionFont();
        painter->setFont(font);
        painter->setPen(open ? colors.accent : colors.text);
        painter->drawText(inner, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(tile.title, Qt::ElideMiddle, inner.width()));
        painter->restore();
    }

private:
    QFont captionFont() const {
        QFont font = m_grid.font();
        font.setPointSizeF(font.pointSizeF() * 0.9);
        return font;
    }

    void drawPicture(QPainter& painter, const QRect& area, const Tile& tile) const {
        QPainterPath outline;
        outline.addRoundedRect(area, 4, 4);
        painter.fillPath(outline, theme::colors().field);
        const Result<QImage>* picture = m_grid.picture(tile.input);
        if (!picture && tile.hasPicture)
            m_grid.requestPicture(tile.input);
        if (!picture || !*picture || (*picture)->isNull()) {
            const bool faulty = picture && !*picture && picture->error().fault == Fault::Input;
            const QIcon icon = faulty ? theme::icon("warning", &theme::Colors::warning)
                                      : theme::icon(tile.icon, &theme::Colors::mutedText);
            icon.paint(&painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {24, 24}, area));
            return;
        }
        const QImage& image = **picture;
        const QRect fitted = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                                 image.size().scaled(area.size(), Qt::KeepAspectRatio), area);
        QBrush brush(image);
        brush.setTransform(QTransform::fromTranslate(fitted.x(), fitted.y())
                               .scale(1.0 * fitted.width() / image.width(), 1.0 * fitted.height() / image.height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(fitted, 4, 4);
        if (tile.hasBadge) {
            const QRect badge(area.right() - 17, area.bottom() - 17, 16, 16);
            painter.setBrush(faded(theme::colors().panel, 0.85));
            painter.drawRoundedRect(badge, 3, 3);
            theme::icon(tile.icon).paint(&painter, badge.adjusted(1, 1, -1, -1));
        }
    }

    ThumbnailGrid& m_grid;
};

ThumbnailGrid::ThumbnailGrid(QSize pictureSize, passes::LibraryOptions options, QWidget* parent)
    : QListView(parent), m_pictureSize(pictureSize), m_options(std::move(options)), m_model(new Model(*this)) {
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(2000);
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(4, 0, 0, 0);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragOnly);
    viewport()->setAttribute(Qt::WA_Hover);
    // A file may be about to be dragged, and so takes a double click.
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsDragEnabled) && tile(index.row()).input != m_openInput)
            choose(index);
    });
    connect(this, &QListView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsDragEnabled))
            choose(index);
    });
}

void ThumbnailGrid::choose(const QModelIndex& index) {
    const std::string input = tile(index.row()).input;
    emit chosen(input);
}

void ThumbnailGrid::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        choose(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void ThumbnailGrid::setTiles(Tiles tiles) {
    m_model->beginResetModel();
    m_tiles = std::move(tiles);
    applyFilter();
    m_model->endResetModel();
}

void ThumbnailGrid::setFilter(const QString& category, const QString& search, const QString& folder) {
    if (category == m_category && search == m_search && folder == m_folder)
        return;
    m_model->beginResetModel();
    m_category = category;
    m_search = search;
    m_folder = folder;
    applyFilter();
    m_model->endResetModel();
}

void ThumbnailGrid::applyFilter() {
    const QStringList words = m_search.split(' ', Qt::SkipEmptyParts);
    m_shown.clear();
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        const Tile& candidate = m_tiles[index];
        const auto mentions = [&](const QString& word) {
            return candidate.title.contains(word, Qt::CaseInsensitive) ||
                   candidate.detail.contains(word, Qt::CaseInsensitive);
        };
        if ((m_category.isEmpty() || candidate.category == m_category) && candidate.detail.startsWith(m_folder) &&
            std::ranges::all_of(words, mentions))
            m_shown.push_back(index);
    }
}

void ThumbnailGrid::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void ThumbnailGrid::setOpenInput(const std::string& input) {
    m_openInput = input;
    viewport()->update();
}

void ThumbnailGrid::forgetPictures() {
    m_pictures.clear();
    if (m_maker)
        m_maker->forgetFiles();
    viewport()->update();
}

const Result<QImage>* ThumbnailGrid::picture(const std::string& input) const {
    return m_pictures.object(qt(input));
}

// One at a time: the repaint that follows each picture asks for the next one that is still in view.
void ThumbnailGrid::requestPicture(const std::string& input) {
    if (m_waiting)
        return;
    m_waiting = true;
    if (!m_maker)
        m_maker = new ThumbnailMaker(m_options, this);
    m_maker->request(input, m_pictureSize * devicePixelRatioF(), [this, input](const Result<QImage>& made) {
        m_pictures.insert(qt(input), new Result<QImage>(made));
        m_waiting = false;
        viewport()->update();
    });
}

void ThumbnailGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::colors().mutedText);
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

// The tiles share out the width that is left over, so that no gap stands at the right.
void ThumbnailGrid::resizeEvent(QResizeEvent* event) {
    const int room = width() - viewportMargins().left() - verticalScrollBar()->sizeHint().width() - 4;
    const int narrowest = m_pictureSize.width() + 2 * tilePadding;
    setGridSize({std::max(narrowest, room / std::max(1, room / narrowest)),
                 m_pictureSize.height() + fontMetrics().height() + 2 * tilePadding});
    verticalScrollBar()->setSingleStep(gridSize().height() / 3);
    QListView::resizeEvent(event);
}

void ThumbnailGrid::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex(); index.isValid())
        emit menuRequested(tile(index.row()).input, event->globalPos());
}

} // namespace sheen::editor
