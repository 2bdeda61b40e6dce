#include "views/connect4/board/BoardView.h"

#include "models/connect4/BoardNotation.h"
#include "views/common/DigitKeys.h"
#include "views/common/controls/Controls.h"
#include "views/common/sound/Cues.h"
#include "views/common/style/StyleShapes.h"
#include "views/connect4/board/BoardMarks.h"
#include "views/connect4/board/BoardRemark.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace parlor {

namespace {

constexpr qreal gapBelowBanner = 8;

} // namespace

BoardView::BoardView(BoardModel& board, QWidget* parent)
    : QuietView(parent), m_board(board), m_remark(new BoardRemark(this)) {
    setObjectName("board");
    setAccessibleName(tr("Board"));
    QTableView::setModel(&board);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    viewport()->setAutoFillBackground(false);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);

    const auto repaint = [this] { viewport()->update(); };
    connect(&m_animation, &QVariantAnimation::valueChanged, this, repaint);
    connect(&m_animation, &QVariantAnimation::finished, this, repaint);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, repaint);
    connect(&board, &BoardModel::headerDataChanged, this, repaint);
    connect(&board, &BoardModel::modelReset, this, &BoardView::chooseMiddleColumn);
    connect(&board, &BoardModel::moved, this, &BoardView::animate);
    connect(&board, &BoardModel::dataChanged, this, repaint);
    connect(&board, &BoardModel::turnChanged, this, repaint);
    chooseMiddleColumn();
}

void BoardView::chooseColumn(int column) {
    m_aimsToPop = false;
    column = std::clamp(column, 0, m_board.columnCount() - 1);
    // A screen reader then reads out the column's top disc.
    setCurrentIndex(m_board.indexOf({column, std::max(0, shownDiscs().height(column) - 1)}));
    viewport()->update();
}

void BoardView::chooseMiddleColumn() {
    const GameBoard discs = shownDiscs();
    const int middle = (discs.columns() - 1) / 2;
    int chosen = middle;
    for (int away = 1; away < discs.columns() && !discs.hasRoom(chosen); ++away)
        chosen = discs.hasRoom(middle - away) ? middle - away : middle + away;
    chooseColumn(discs.hasRoom(chosen) ? chosen : middle);
}

void BoardView::setBanner(const BoardBanner& banner) {
    if (std::exchange(m_banner, banner) == banner)
        return;
    setAccessibleDescription(banner.text());
    viewport()->update();
}

void BoardView::say(const QString& text, Tone tone) {
    m_remark->say(text, tone, qRound(presentGeometry().frame.bottom()));
}

QModelIndex BoardView::indexAt(const QPoint& point) const {
    return m_board.indexOf(presentGeometry().cellAt(point));
}

QRect BoardView::visualRect(const QModelIndex& index) const {
    return index.isValid() ? presentGeometry().cellRect(m_board.cellOf(index)).toAlignedRect() : QRect();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const BoardScene scene = presentScene();
    BoardGeometry geometry = presentGeometry();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (const qreal turned = scene.turnProgress(); turned < 1) {
        // The board fitted the window differently while it stood the other way up.
        const BoardGeometry before = geometryFor({geometry.size.rows, geometry.size.columns});
        QRectF frame({}, geometry.frame.size() * std::lerp(before.cell / geometry.cell, 1.0, turned));
        frame.moveCenter(before.frame.center() * (1 - turned) + geometry.frame.center() * turned);
        paintBoard(painter, BoardGeometry::fill(geometry.size, frame), scene, theme, theme.window);
        return;
    }
    const BoardMarks marks{m_board, geometry, theme};
    marks.paintLabels(painter, scene.litColumn);
    paintBoard(painter, geometry, scene, theme, theme.window);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        shapes::roundedBox(painter, geometry.frame.adjusted(2, 2, -2, -2), geometry.cell * 0.25 - 2, {}, theme.onBoard,
                           1.5);
    if (isAnimating())
        return;
    marks.paintSketch(painter);
    marks.paintOffers(painter, aimedMove());
    paintBanner(painter, geometry, theme);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool isCommand = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    event->setAccepted(!isCommand && (takeArrowKey(*event) || takeMoveKey(*event)));
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    aimAt(event->position());
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (!aimAt(event->position()) || m_board.turn() == BoardTurn::Watch)
        return;
    if (event->button() == Qt::LeftButton)
        emit moveWanted(aimedMove());
    else if (event->button() == Qt::RightButton && m_board.hasMoveKind(BoardMove::Kind::Pop))
        emit moveWanted(BoardMove::pop(chosenColumn()));
}

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* hover = static_cast<QHelpEvent*>(event);
    const int column = presentGeometry().cellAt(hover->pos()).column;
    QToolTip::showText(hover->globalPos(), m_board.headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString(),
                       this);
    return true;
}

BoardGeometry BoardView::geometryFor(BoardSize size) const {
    const qreal labels = BoardMarks::labelsHeight(m_board, size, font());
    const QRectF area = QRectF(viewport()->rect()).adjusted(0, 0, 0, -labels);
    return BoardGeometry::fit(size, area, BoardBanner::usualHeight(font()) + gapBelowBanner + 2);
}

GameBoard BoardView::shownDiscs() const {
    GameBoard discs({m_board.columnCount(), m_board.rowCount()});
    const int firstColour = indexOf(m_board.colourOf(Side::First));
    for (int column = 0; column < discs.columns(); ++column) {
        for (int row = 0; row < discs.rows(); ++row) {
            if (const QVariant disc = m_board.indexOf({column, row}).data(BoardModel::DiscRole); disc.isValid())
                discs.drop(column, disc.toInt() == firstColour ? Side::First : Side::Second);
        }
    }
    return discs;
}

BoardScene BoardView::presentScene() const {
    const bool isTurning = isAnimating() && m_effects.quarterTurns != 0;
    const bool isChoosing = m_board.turn() != BoardTurn::Watch && !isTurning;
    return {.board = shownDiscs(),
            .firstColour = m_board.colourOf(Side::First),
            .effects = m_effects,
            .progress = isAnimating() ? m_animation.currentValue().toReal() : 1,
            .winningLines = m_board.winningLines(),
            .litColumn = isChoosing ? chosenColumn() : -1,
            .light = hasFocus() ? 0.17 : 0.06};
}

void BoardView::paintBanner(QPainter& painter, const BoardGeometry& geometry, const Theme& theme) const {
    if (m_banner.lines.isEmpty())
        return;
    QRectF area = viewport()->rect();
    if (m_banner.coversBoard) {
        QColor veil = theme.window;
        veil.setAlphaF(0.6F);
        painter.fillRect(area, veil);
        area.moveCenter(geometry.frame.center());
    } else {
        area.setHeight(BoardBanner::usualHeight(font()));
        area.moveBottom(geometry.frame.top() - gapBelowBanner);
    }
    m_banner.paint(painter, area, theme);
}

void BoardView::animate(const MoveEffects& effects) {
    m_remark->hide();
    m_animation.stop();
    m_effects = effects;
    if (!effects.movements.empty() && isVisible() && animationsEnabled(*this)) {
        m_animation.setDuration(presentScene().duration());
        m_animation.start();
    }
    // A disc is heard as it lands.
    if (!effects.movements.empty())
        playSound(*this, Sound::Disc, std::chrono::milliseconds(isAnimating() ? m_animation.duration() * 2 / 3 : 0));
    viewport()->update();
}

bool BoardView::takeArrowKey(const QKeyEvent& event) {
    const int rowStep = event.key() == Qt::Key_Down ? 1 : event.key() == Qt::Key_Up ? -1 : 0;
    if (event.key() == Qt::Key_Left || event.key() == Qt::Key_Right)
        chooseColumn(chosenColumn() + (event.key() == Qt::Key_Left ? -1 : 1));
    else if (rowStep != 0 && event.modifiers().testFlag(Qt::ShiftModifier))
        setCurrentIndex(
            m_board.index(std::clamp(currentIndex().row() + rowStep, 0, m_board.rowCount() - 1), chosenColumn()));
    else
        return false;
    m_typedPop = false;
    return true;
}

bool BoardView::takeMoveKey(const QKeyEvent& event) {
    // A key that is held down must not play for both sides.
    if (event.isAutoRepeat() || event.key() == Qt::Key_Shift)
        return false;
    const bool popsColumn = std::exchange(m_typedPop, false);
    const bool canPop = m_board.hasMoveKind(BoardMove::Kind::Pop);
    const QChar letter = event.text().size() == 1 ? event.text().front() : QChar();
    const std::optional<int> digit = digitOf(event);
    const std::optional<int> column = BoardNotation::parseColumn(digit ? QChar(u'0' + *digit) : letter);
    const std::optional<BoardMove> other = BoardNotation::parseMoveWithoutColumn(letter);
    if (event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        chooseColumn(chosenColumn());
        if (m_board.turn() == BoardTurn::Watch)
            emit confirmed();
        else
            emit moveWanted(aimedMove());
    } else if (event.key() == Qt::Key_Down && canPop) {
        emit moveWanted(BoardMove::pop(chosenColumn()));
    } else if (event.key() == Qt::Key_P && canPop) {
        m_typedPop = true;
    } else if (other && m_board.hasMoveKind(other->kind)) {
        emit moveWanted(*other);
    } else if (column && (*column < m_board.columnCount() || digit)) {
        chooseColumn(*column);
        emit moveWanted(popsColumn ? BoardMove::pop(*column) : m_board.plainMove(*column));
    } else {
        return false;
    }
    return true;
}

bool BoardView::aimAt(const QPointF& point) {
    const BoardCell cell = presentGeometry().cellAt(point);
    if (cell.column < 0 || cell.column >= m_board.columnCount())
        return false;
    if (cell.column != chosenColumn())
        chooseColumn(cell.column);
    if (std::exchange(m_aimsToPop, cell.row <= 0) != (cell.row <= 0))
        viewport()->update();
    return true;
}

BoardMove BoardView::aimedMove() const {
    const BoardMove pop = BoardMove::pop(chosenColumn());
    return m_aimsToPop && m_board.offers(pop) ? pop : m_board.plainMove(chosenColumn());
}

} // namespace parlor
