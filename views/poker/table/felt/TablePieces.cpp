#include "views/poker/table/felt/TablePieces.h"

#include "models/poker/table/opponents/StartingHand.h"

#include <QHash>

namespace parlor {

namespace {

/// Lays out the pieces of one moment.
class PieceArranger {
public:
    PieceArranger(const SeatView& view, int deal, const FeltLayout& layout)
        : m_view(view), m_table(view.table), m_deal(deal), m_layout(layout) {}

    void addButton() {
        if (m_table.phase == TableState::Over)
            return;
        const QPointF centre = m_layout.seats.at(m_table.button).button;
        const qreal width = 0.95 * m_layout.chipWidth;
        pieces.append({TablePiece::DealerButton, idOf(m_table.button, 99), around(centre, width, width), centre});
    }

    void addChips() {
        int inPot = 0;
        for (int seat = 0; seat < m_table.seatCount(); ++seat)
            inPot += chipsFor(m_table.seats[seat].staked - m_table.seats[seat].bet);
        for (int seat = 0, potPlace = 0; seat < m_table.seatCount(); ++seat) {
            const TableSeat& player = m_table.seats[seat];
            const int gathered = chipsFor(player.staked - player.bet);
            for (int chip = 0; chip < gathered; ++chip, ++potPlace) {
                if (m_table.phase == TableState::Over)
                    addChip(seat, chip, m_layout.seats.at(winnerAt((potPlace + 0.5) / inPot)).plate.center(), 0);
                else
                    addChip(seat, chip, footInPot(potPlace, inPot), 1);
            }
            for (int chip = 0; chip < chipsFor(player.bet); ++chip)
                addChip(seat, gathered + chip, footInPile(m_layout.seats.at(seat).bet, chip), 1);
        }
    }

    void addCardsOf(int seat, CardSet marked) {
        const TableSeat& player = m_table.seats[seat];
        const bool isOwn = seat == m_view.seat;
        if ((player.folded || player.mucked) && !isOwn)
            return;
        const FiveCards faces = StartingHand(isOwn ? m_view.cards : player.shown.value_or(m_view.cards)).sorted();
        for (int place = 0; place < PokerHand::fullSize; ++place) {
            const bool isNew = place >= PokerHand::fullSize - player.drawn;
            TablePiece card{TablePiece::PlayingCard, idOf(seat, isOwn ? faces[place].index() : place + (isNew ? 5 : 0)),
                            m_layout.cardRect(seat, place, player.shown.has_value()), m_layout.pot};
            card.delay = 0.09 * place + 0.015 * seat;
            if (isOwn || player.shown)
                card.face = faces[place];
            if (isOwn && marked.contains(faces[place])) {
                card.rect.translate(0, -m_layout.lift);
                card.isShaded = true;
            }
            if (player.folded || player.mucked)
                card.isShaded = true;
            pieces.append(card);
        }
    }

    QList<TablePiece> pieces;

private:
    int chipsFor(int amount) const {
        const int chipValue = m_table.smallBet / 2;
        return (amount + chipValue - 1) / chipValue;
    }
    static QRectF around(const QPointF& centre, qreal width, qreal height) {
        return {centre.x() - width / 2, centre.y() - height / 2, width, height};
    }

    int idOf(int seat, int number) const { return (m_deal % 1000 * TableState::maxSeats + seat) * 1000 + number; }

    void addChip(int seat, int number, const QPointF& foot, qreal opacity) {
        const qreal width = m_layout.chipWidth;
        pieces.append({.kind = TablePiece::Chip,
                       .id = idOf(seat, 100 + number),
                       .rect = around(foot, width, 0.56 * width),
                       .source = m_layout.seats.at(seat).plate.center(),
                       .opacity = opacity,
                       .delay = 0.04 * (number % 8),
                       .seat = m_table.seats[seat].chair});
    }

    QPointF footInPile(const QPointF& foot, int chip) const {
        constexpr int tallest = 8;
        return foot - m_layout.chipWidth * QPointF(0, 0.13 * (chip % tallest));
    }

    QPointF footInPot(int chip, int chips) const {
        const int piles = std::min(6, (chips + 4) / 5);
        const int height = (chips + piles - 1) / piles;
        const int pile = chip / height;
        const int pilesUsed = (chips + height - 1) / height;
        const qreal rise = std::min(0.13, 1.3 / height) * (chip % height);
        return m_layout.pot + m_layout.chipWidth * QPointF(1.06 * (pile - (pilesUsed - 1) / 2.0), -rise);
    }

    /// Who gets the chip that lies at that share of the whole pot.
    int winnerAt(qreal share) const {
        qreal left = share * m_table.pot();
        int seat = 0;
        while (seat + 1 < m_table.seatCount() && (left -= m_table.seats[seat].won) > 0)
            ++seat;
        return seat;
    }

    const SeatView& m_view;
    const TableState& m_table;
    int m_deal;
    const FeltLayout& m_layout;
};

TablePiece onItsWay(TablePiece piece, const QPointF& from, qreal fromOpacity, qreal progress) {
    const qreal own = std::clamp((progress - piece.delay) / (1 - piece.delay), 0.0, 1.0);
    const qreal travelled = 1 - (1 - own) * (1 - own) * (1 - own);
    piece.rect.moveCenter(from + (piece.rect.center() - from) * travelled);
    // A piece appears early on its way, and fades late.
    piece.opacity = fromOpacity + (piece.opacity - fromOpacity) * (piece.opacity > fromOpacity ? travelled : own * own);
    return piece;
}

} // namespace

QList<TablePiece> piecesOf(const SeatView& view, CardSet marked, int deal, const FeltLayout& layout) {
    PieceArranger arranger(view, deal, layout);
    arranger.addButton();
    arranger.addChips();
    for (int seat = view.table.seatCount() - 1; seat >= 0; --seat)
        arranger.addCardsOf(seat, marked);
    return arranger.pieces;
}

QList<TablePiece> piecesBetween(const QList<TablePiece>& from, const QList<TablePiece>& to, qreal progress,
                                const QPointF& exit) {
    if (progress >= 1)
        return to;
    QHash<int, TablePiece> before;
    for (const TablePiece& piece : from)
        before.insert(piece.id, piece);
    QList<TablePiece> staying;
    for (TablePiece piece : to) {
        if (before.contains(piece.id)) {
            const TablePiece last = before.take(piece.id);
            piece.delay = piece.kind == TablePiece::Chip ? piece.delay : 0;
            staying.append(onItsWay(piece, last.rect.center(), last.opacity, progress));
        } else {
            staying.append(onItsWay(piece, piece.source, 0, progress));
        }
    }
    QList<TablePiece> leaving;
    for (const TablePiece& last : from) {
        if (!before.contains(last.id) || last.opacity == 0)
            continue;
        TablePiece piece = last;
        piece.rect.moveCenter(last.kind == TablePiece::PlayingCard ? exit : last.source);
        piece.opacity = piece.delay = 0;
        leaving.append(onItsWay(piece, last.rect.center(), last.opacity, std::min(1.0, 2 * progress)));
    }
    return leaving + staying;
}

} // namespace parlor
