#include "views/guess/NumberBoard.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace parlor {

namespace {

using Tile = NumberBoardModel::Tile;

Tile tileAt(const QModelIndex& index) {
    return index.data(NumberBoardModel::TileRole).value<Tile>();
}

qreal tileRadius(const QRectF& tile) {
    return tile.height() / 5;
}

} // namespace

NumberBoard::NumberBoard(QAbstractItemModel* model, QWidget* parent) : QuietView(parent) {
    QTableView::setModel(model);
    setObjectName("numberBoard");
    setAccessibleName(tr("Board of numbers"));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    m_fall.setKeyValues({{0, 0.0}, {1, 1.0}});
    m_fall.setDuration(380);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, [this] { viewport()->update(); });
    connect(model, &QAbstractItemModel::modelReset, this, &NumberBoard::startAfresh);
    connect(model, &QAbstractItemModel::dataChanged, this, &NumberBoard::dropTiles);
    startAfresh();
}

void NumberBoard::setPlayable(bool playable) {
    m_isPlayable = playable;
    // A click leaves the keys in the number field.
    setFocusPolicy(playable ? Qt::TabFocus : Qt::NoFocus);
    viewport()->setCursor(playable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

QSize NumberBoard::minimumSizeHint() const {
    return {model()->columnCount() * 2 * textUnit(), model()->rowCount() * (textUnit() + 4)};
}

void NumberBoard::paintEvent(QPaintEvent* /*event*/) {
    const QSizeF size = tileRect(model()->index(0, 0)).size();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(strongFont(font(), std::max(1.0, std::min(size.height() / 2, size.width() / 3) / textUnit())));
    for (const QModelIndex& index : cells())
        paintTile(painter, index, tileAt(index));
    if (m_fall.state() == QAbstractAnimation::Running) {
        for (const QModelIndex& index : std::as_const(m_falling))
            paintFalling(painter, index);
    }
    if (hasFocus()) {
        const QRectF tile = tileRect(currentIndex());
        shapes::roundedBox(painter, tile, tileRadius(tile), {}, Theme::of(palette()).text, 2.5);
    }
}

void NumberBoard::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    keepTilesSquare();
}

void NumberBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space && event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTableView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        choose(currentIndex());
}

void NumberBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        choose(indexAt(event->position().toPoint()));
}

QModelIndexList NumberBoard::cells() const {
    QModelIndexList all;
    for (int row = 0; row < model()->rowCount(); ++row) {
        for (int column = 0; column < model()->columnCount(); ++column)
            all.append(model()->index(row, column));
    }
    return all;
}

QModelIndexList NumberBoard::standingTiles() const {
    QModelIndexList standing = cells();
    standing.removeIf([](const QModelIndex& index) {
        return tileAt(index) != Tile::Open && tileAt(index) != Tile::Asked && tileAt(index) != Tile::Found;
    });
    return standing;
}

void NumberBoard::startAfresh() {
    m_fall.stop();
    m_standing = standingTiles();
    setCurrentIndex(model()->index(model()->rowCount() - 1, 0));
    keepTilesSquare();
    updateGeometry();
}

void NumberBoard::dropTiles() {
    m_falling = std::exchange(m_standing, standingTiles());
    m_falling.removeIf([this](const QModelIndex& index) { return m_standing.contains(index); });
    m_fall.stop();
    if (!m_falling.isEmpty() && isVisible() && animationsEnabled(*this))
        m_fall.start();
}

void NumberBoard::keepTilesSquare() {
    if (model()->columnCount() > 0)
        setMaximumHeight(std::max(minimumSizeHint().height(), width() / model()->columnCount() * model()->rowCount()));
}

void NumberBoard::choose(const QModelIndex& index) {
    if (!m_isPlayable || tileAt(index) == Tile::None)
        return;
    setCurrentIndex(index);
    emit chosen(index.data(NumberBoardModel::NumberRole).toLongLong());
}

QRectF NumberBoard::tileRect(const QModelIndex& index) const {
    const QRectF cell = visualRect(index);
    const qreal gap = std::max(1, rowHeight(0) / 20);
    return cell.adjusted(gap, gap, -gap, -gap);
}

void NumberBoard::paintTile(QPainter& painter, const QModelIndex& index, Tile tile) const {
    const Theme& theme = Theme::of(palette());
    const QRectF box = tileRect(index);
    const bool isPointedAt = m_isPlayable && underMouse() && box.contains(viewport()->mapFromGlobal(QCursor::pos()));
    painter.save();
    QColor ink = theme.text;
    if (tile == Tile::Found || tile == Tile::Asked || (tile == Tile::Open && isPointedAt)) {
        shapes::roundedBox(painter, box, tileRadius(box), tile == Tile::Found ? theme.good : theme.accent);
        ink = theme.onAccent;
    } else if (tile == Tile::Open) {
        shapes::roundedBox(painter, box, tileRadius(box), theme.selection, blend(theme.selection, theme.accent, 0.45));
    } else if (tile == Tile::RuledOut) {
        // Small, so that the tiles stand out, and still there for a child who is learning the order.
        painter.setFont(scaledFont(font(), 0.85));
        ink = theme.quietText;
    }
    painter.setPen(ink);
    painter.setFont(fontThatFits(painter.font(), index.data().toString(), box.width() - 2));
    painter.drawText(box, Qt::AlignCenter, index.data().toString());
    painter.restore();
}

void NumberBoard::paintFalling(QPainter& painter, const QModelIndex& index) const {
    // Neighbours set off at different moments and tip different ways, or the tiles would move as one sheet.
    const int scatter = (index.row() * 3 + index.column() * 5) % 7;
    const qreal done = std::max(0.0, (m_fall.currentValue().toReal() - scatter * 0.04) / (1 - scatter * 0.04));
    const QPointF centre = tileRect(index).center();
    painter.save();
    painter.setOpacity(1 - done * done);
    painter.translate(centre + QPointF(0, done * done * height() / 2));
    painter.rotate((scatter - 3) * 15 * done);
    painter.translate(-centre);
    paintTile(painter, index, Tile::Open);
    painter.restore();
}

} // namespace parlor
