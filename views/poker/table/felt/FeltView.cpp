#include "views/poker/table/felt/FeltView.h"

#include "models/poker/PokerNames.h"
#include "models/poker/table/opponents/StartingHand.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/poker/CardPainter.h"
#include "views/poker/table/TableWords.h"
#include "views/poker/table/felt/FeltPainting.h"
#include "views/poker/table/felt/SeatPlate.h"

#include <QAbstractButton>
#include <QLabel>

namespace parlor {

namespace {

constexpr int focusGap = 3;

/// Lies over one of the person's cards, and paints only its focus.
class DiscardButton : public QAbstractButton {
public:
    explicit DiscardButton(QWidget* parent) : QAbstractButton(parent) {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    // Whether a card is marked is the page's to say.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        if (QPainter painter(this); hasFocus())
            shapes::roundedBox(painter, rect(), CardPainter::cornerRadius(size()) + focusGap, {},
                               Theme::of(palette()).yellowDisc, focusGap);
    }
};

} // namespace

FeltView::FeltView(const CardPainter& cards, SeatView view, QWidget* parent)
    : QWidget(parent), m_cards(cards), m_view(std::move(view)), m_middle(makeLabel()) {
    setObjectName("felt");
    setAccessibleName(tr("The table"));
    setFocusPolicy(Qt::ClickFocus);
    m_middle->setParent(this);
    m_middle->setObjectName("tableMiddle");
    QPalette onFelt;
    onFelt.setColor(QPalette::WindowText, Theme::of(palette()).onFelt);
    m_middle->setPalette(onFelt);
    for (int seat = 0; seat < TableState::maxSeats; ++seat) {
        m_plates[seat] = new SeatPlate(this);
        m_plates[seat]->setObjectName("seat" + QString::number(seat));
        if (seat != m_view.seat)
            m_plates[seat]->setBadge(Badge::of(TableWords::animalIn(seat)));
    }
    for (int place = 0; place < PokerHand::fullSize; ++place) {
        m_cardButtons[place] = new DiscardButton(this);
        m_cardButtons[place]->setObjectName("ownCard" + QString::number(place + 1));
        connect(m_cardButtons[place], &QAbstractButton::clicked, this, [this, place] { emit cardChosen(place); });
    }
    m_movement.setStartValue(0.0);
    m_movement.setEndValue(1.0);
    connect(&m_movement, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&cards, &CardPainter::changed, this, qOverload<>(&QWidget::update));
}

void FeltView::showView(const SeatView& view, CardSet marked, const QList<int>& out) {
    m_from = piecesNow();
    m_view = view;
    m_marked = marked;
    m_out = out;
    m_movement.stop();
    arrange();
    if (m_movementTime.count() > 0 && isVisible() && animationsEnabled(*this)) {
        m_movement.setDuration(static_cast<int>(m_movementTime.count()));
        m_movement.start();
    }
}

void FeltView::setPersonBadge(Badge badge) {
    m_plates[m_view.seat]->setBadge(badge);
}

void FeltView::paintEvent(QPaintEvent* /*event*/) {
    const FeltLayout places = feltLayout();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    feltPainting::table(painter, places, Theme::of(palette()));
    for (int seat = 0; seat < m_view.table.seatCount(); ++seat)
        paintNote(painter, seat, places);
    for (const TablePiece& piece : piecesNow())
        paintPiece(painter, piece);
}

void FeltView::resizeEvent(QResizeEvent* /*event*/) {
    m_movement.stop();
    arrange();
}

FeltLayout FeltView::chairLayout() const {
    return {size(), chairCount(), static_cast<qreal>(textUnit())};
}

FeltLayout FeltView::feltLayout() const {
    FeltLayout places = chairLayout();
    for (int chair = chairCount() - 1; chair >= 0; --chair) {
        if (m_out.contains(chair))
            places.seats.removeAt(chair);
    }
    return places;
}

QList<TablePiece> FeltView::piecesNow() const {
    const bool isMoving = m_movement.state() == QAbstractAnimation::Running;
    return piecesBetween(m_from, m_to, isMoving ? m_movement.currentValue().toReal() : 1, feltLayout().pot);
}

void FeltView::arrange() {
    const FeltLayout places = feltLayout();
    m_to = piecesOf(m_view, m_marked, m_deal, places);
    for (int chair = 0; chair < TableState::maxSeats; ++chair) {
        m_plates[chair]->setVisible(chair < chairCount());
        m_plates[chair]->setFont(scaledFont(font(), places.textScale));
    }
    for (int seat = 0; seat < m_view.table.seatCount(); ++seat)
        showPlate(seat, places);
    showEmptyChairs();
    showMiddle(places);
    showCardButtons(places);
    update();
}

void FeltView::showPlate(int seat, const FeltLayout& places) {
    const TableSeat& player = m_view.table.seats[seat];
    QString detail = TableWords::standing(player);
    if (seat == m_view.seat && !player.folded)
        detail = TableWords::chips(player.stack) + " · " + PokerNames::of(m_view.value());
    const auto look = player.won > 0                   ? SeatPlate::Look::Winner
                      : player.folded || player.mucked ? SeatPlate::Look::Folded
                      : m_view.table.toAct == seat     ? SeatPlate::Look::OnTurn
                                                       : SeatPlate::Look::Waiting;
    QStringList more;
    if (seat == m_view.table.button)
        more.append(tr("Has the dealer's button"));
    if (player.bet > 0)
        more.append(tr("Has bet %1").arg(TableWords::chips(player.bet)));
    if (player.shown)
        more << PokerNames::of(player.value()) << PokerNames::of(*player.shown);

    SeatPlate& plate = *m_plates[player.chair];
    plate.setGeometry(places.seats.at(seat).plate.toRect());
    plate.showPlayer(TableWords::nameIn(player.chair), detail, look);
    plate.setAccessibleDescription(more.join('\n'));
    plate.setToolTip(more.isEmpty() ? QString() : plainToolTip(more.join('\n')));
}

void FeltView::showEmptyChairs() {
    const FeltLayout places = chairLayout();
    for (int place = chairCount(); const int chair : std::as_const(m_out)) {
        SeatPlate& plate = *m_plates[chair];
        plate.setGeometry(places.seats.at(chair).plate.toRect());
        plate.showPlayer(TableWords::nameIn(chair), tr("Out · %1").arg(TableWords::place(place--)),
                         SeatPlate::Look::Folded);
        plate.setAccessibleDescription({});
        plate.setToolTip({});
    }
}

void FeltView::showMiddle(const FeltLayout& places) {
    const bool isOver = m_view.table.phase == TableState::Over;
    QRectF room = places.middle;
    if (!isOver)
        room.setTop(places.pot.y() + 0.45 * places.chipWidth);
    m_middle->setGeometry(room.toRect());
    m_middle->setAlignment(isOver ? Qt::AlignCenter : Qt::AlignHCenter | Qt::AlignTop);
    m_middle->setText(isOver ? TableWords::verdict(m_view).replace(": ", ":\n")
                             : tr("Pot %1").arg(TableWords::chips(m_view.table.pot())));
    qreal scale = std::max(places.textScale, (isOver ? 1.25 : 1.5) * places.scale);
    m_middle->setFont(strongFont(font(), scale));
    // A long verdict gets smaller letters rather than lose a line.
    while (scale > 0.75 && m_middle->heightForWidth(m_middle->width()) > m_middle->height()) {
        scale -= 0.05;
        m_middle->setFont(strongFont(font(), scale));
    }
}

void FeltView::showCardButtons(const FeltLayout& places) {
    const FiveCards cards = StartingHand(m_view.cards).sorted();
    for (int place = 0; place < PokerHand::fullSize; ++place) {
        QAbstractButton& button = *m_cardButtons[place];
        const bool isMarked = m_marked.contains(cards[place]);
        const QRectF card = places.cardRect(m_view.seat, place, true);
        // A raised card still answers where it lay, so that a second click takes the mark back.
        button.setGeometry(
            card.adjusted(-focusGap, -focusGap - (isMarked ? places.lift : 0), focusGap, focusGap).toRect());
        button.setAccessibleName(PokerNames::of(cards[place]));
        button.setAccessibleDescription(isMarked ? tr("Marked as a discard") : QString());
        button.setChecked(isMarked);
        button.setCursor(m_view.awaitsDraw() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void FeltView::paintPiece(QPainter& painter, const TablePiece& piece) const {
    if (piece.opacity <= 0)
        return;
    const Theme& theme = Theme::of(palette());
    painter.setOpacity(piece.opacity);
    if (piece.kind == TablePiece::Chip)
        return feltPainting::chip(painter, piece, theme);
    if (piece.kind == TablePiece::DealerButton)
        return feltPainting::dealerButton(painter, piece, tr("D", "the letter on the dealer's button"), theme);
    CardPainter::paintShadow(painter, piece.rect);
    if (piece.face)
        m_cards.paintFace(painter, piece.rect, *piece.face);
    else
        m_cards.paintBack(painter, piece.rect);
    if (piece.isShaded)
        shapes::roundedBox(painter, piece.rect, CardPainter::cornerRadius(piece.rect.size()), theme.discardShade);
}

void FeltView::paintNote(QPainter& painter, int seat, const FeltLayout& places) const {
    const Theme& theme = Theme::of(palette());
    const TableSeat& player = m_view.table.seats[seat];
    const FeltLayout::Seat& place = places.seats.at(seat);
    if (player.shown && seat != m_view.seat) {
        painter.setFont(scaledFont(font(), 0.92 * places.textScale));
        QString name = PokerNames::of(player.value());
        if (painter.fontMetrics().horizontalAdvance(name) + 12 > place.note.width())
            name = PokerNames::of(player.value().category());
        const bool won = player.won > 0;
        feltPainting::tag(painter, place.note, name, won ? theme.yellowDisc : theme.plate,
                          won ? theme.blackInk : theme.onFelt);
        return;
    }
    const bool checked =
        player.acted && !player.folded && player.bet == 0 && m_view.table.phase == TableState::LastBetting;
    if (player.bet == 0 && !checked)
        return;
    painter.setFont(strongFont(font(), places.textScale));
    painter.setPen(theme.onFelt);
    const QPointF start = place.bet + places.chipWidth * QPointF(checked ? -0.5 : 0.7, 0);
    painter.drawText(start + QPointF(0, 0.15 * painter.fontMetrics().height()),
                     checked ? tr("Check") : TableWords::chips(player.bet));
}

} // namespace parlor
