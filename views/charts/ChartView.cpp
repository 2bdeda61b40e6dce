#include "views/charts/ChartView.h"

#include "views/charts/ChartMenu.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QTextDocument>
#include <QToolTip>

namespace parlor {

ChartView::ChartView(int valueColumn, QWidget* parent)
    : QuietView(parent), m_valueColumn(valueColumn), m_menuButton(new QPushButton(QStringLiteral("…"), this)) {
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    verticalHeader()->hide();

    m_menuButton->setObjectName("chartMenuButton");
    m_menuButton->setAccessibleName(tr("Show, copy, print or save the chart"));
    m_menuButton->setToolTip(m_menuButton->accessibleName());
    // The keyboard has the Menu key.
    m_menuButton->setFocusPolicy(Qt::NoFocus);
    m_menuButton->resize(2 * textUnit(), textUnit() + 6);
    m_menuButton->hide();
    connect(m_menuButton, &QPushButton::clicked, this,
            [this] { openMenu(mapToGlobal(m_menuButton->geometry().bottomLeft())); });
}

void ChartView::setModel(QAbstractItemModel* newModel) {
    QTableView::setModel(newModel);
    // Any one value can move an axis, and so every mark.
    connect(newModel, &QAbstractItemModel::dataChanged, this, &ChartView::redraw);
    connect(newModel, &QAbstractItemModel::rowsInserted, this, &ChartView::redraw);
    connect(newModel, &QAbstractItemModel::rowsRemoved, this, &ChartView::redraw);
    connect(newModel, &QAbstractItemModel::modelReset, this, &ChartView::redraw);
}

void ChartView::setAxisTitles(const QString& across, const QString& up) {
    m_key.across = across;
    m_key.up = up;
    redraw();
}

void ChartView::setLegend(const QList<LegendEntry>& legend) {
    m_key.legend = legend;
    redraw();
}

void ChartView::setCaption(const QString& caption) {
    m_caption = caption;
    emit pictureChanged();
}

ChartKey ChartView::key() const {
    return {m_key.across, m_key.up, m_key.legend, leastLines()};
}

void ChartView::paintChart(QPainter& painter, const QRectF& area, const Theme& theme) const {
    key().paint(painter, area, labelFont(), theme);
    painter.save();
    paintPlot(painter, key().plotArea(area, labelFont()), theme);
    painter.restore();
}

QRectF ChartView::paintTitled(QPainter& painter, const QRectF& area, const Theme& theme) const {
    QRectF rest = area;
    const auto writeLine = [&](const QString& text, const QFont& letters, const QColor& ink) {
        painter.setFont(letters);
        painter.setPen(ink);
        QRectF used;
        painter.drawText(rest, Qt::TextWordWrap, text, &used);
        rest.setTop(used.bottom() + 2);
    };
    writeLine(accessibleName(), strongFont(font(), 1.3), theme.text);
    if (!m_caption.isEmpty())
        writeLine(m_caption, font(), theme.quietText);
    rest.setTop(rest.top() + 12);
    paintChart(painter, rest, theme);
    return rest;
}

QModelIndex ChartView::valueAt(const QRectF& area, const QPointF& point) const {
    return model() && model()->rowCount() > 0 ? indexIn(key().plotArea(area, labelFont()), point) : QModelIndex();
}

void ChartView::paintPointer(QPainter& painter, const QRectF& area, const QModelIndex& index,
                             const Theme& theme) const {
    if (index.isValid())
        markValue(painter, rectIn(key().plotArea(area, labelFont()), index), theme);
}

QString ChartView::wordsFor(const QModelIndex& index) const {
    const QModelIndex value = index.siblingAtColumn(m_valueColumn);
    QString words = value.data(Qt::ToolTipRole).toString();
    if (!words.isEmpty() || !value.isValid())
        return words;
    //: The name of a chart's bar, and its value.
    return tr("%1: %2").arg(index.siblingAtColumn(0).data().toString(), value.data().toString());
}

QRect ChartView::visualRect(const QModelIndex& index) const {
    return index.isValid() ? rectIn(key().plotArea(viewport()->rect(), labelFont()), index).toAlignedRect() : QRect();
}

void ChartView::markValue(QPainter& painter, const QRectF& rect, const Theme& theme) const {
    shapes::roundedBox(painter, rect, 3, {}, theme.accent, 1.5);
}

void ChartView::redraw() {
    viewport()->update();
    emit pictureChanged();
}

QFont ChartView::labelFont() const {
    return scaledFont(font(), 0.86);
}

QModelIndex ChartView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const int last = model()->rowCount() - 1;
    if (last < 0)
        return {};
    int row = currentIndex().row();
    switch (action) {
    case MoveUp:
    case MoveLeft:
    case MovePrevious: --row; break;
    case MoveHome:
    case MovePageUp: row = 0; break;
    case MoveEnd:
    case MovePageDown: row = last; break;
    default: ++row;
    }
    return model()->index(std::clamp(row, 0, last), m_valueColumn);
}

void ChartView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QuietView::currentChanged(current, previous);
    redraw();
}

bool ChartView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave) {
        m_menuButton->move(width() - m_menuButton->width(), 0);
        m_menuButton->setVisible(type == QEvent::Enter);
        m_menuButton->raise();
    }
    return QuietView::event(event);
}

bool ChartView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_hovered = QModelIndex();
        viewport()->update();
    }
    // The words follow the pointer at once, and need no second tooltip.
    return event->type() == QEvent::ToolTip || QuietView::viewportEvent(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(viewport());
    paintChart(painter, viewport()->rect(), theme);
    const QModelIndex focused = showsFocus() ? currentIndex() : QModelIndex();
    paintPointer(painter, viewport()->rect(), m_hovered.isValid() ? QModelIndex(m_hovered) : focused, theme);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F10 && event->modifiers() == Qt::ShiftModifier)
        return openMenu(mapToGlobal(rect().center()));
    const QModelIndex before = currentIndex();
    QuietView::keyPressEvent(event);
    if (currentIndex() != before && hasFocus()) {
        m_hovered = QModelIndex();
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        showWords(mapToGlobal(visualRect(currentIndex()).center()), currentIndex());
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    m_hovered = indexAt(event->position().toPoint());
    showWords(event->globalPosition().toPoint(), m_hovered);
    viewport()->update();
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    openMenu(event->globalPos());
}

bool ChartView::showsFocus() const {
    return hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

void ChartView::showWords(const QPoint& globalPoint, const QModelIndex& index) {
    const QString words = wordsFor(index);
    QToolTip::showText(globalPoint, Qt::mightBeRichText(words) ? plainToolTip(words) : words, this);
}

void ChartView::openMenu(const QPoint& globalPoint) {
    QToolTip::hideText();
    ChartMenu::of(*this)->popup(globalPoint);
}

} // namespace parlor
