#pragma once

#include "models/common/Badge.h"
#include "views/poker/table/felt/TablePieces.h"

#include <QVariantAnimation>
#include <QWidget>

class QAbstractButton;
class QLabel;

namespace parlor {

class CardPainter;
class SeatPlate;

/// The table as the person sees it. Cards and chips slide to wherever the last view puts them, and the person's cards
/// are buttons that mark a discard.
class FeltView : public QWidget {
    Q_OBJECT

public:
    FeltView(const CardPainter& cards, SeatView view, QWidget* parent = nullptr);

    /// The next view's cards come from the deck.
    void sweep() { ++m_deal; }
    /// `out` holds the chairs that a tournament has emptied, the first first.
    void showView(const SeatView& view, CardSet marked, const QList<int>& out);
    void setPersonBadge(Badge badge);
    void setMovementTime(std::chrono::milliseconds time) { m_movementTime = time; }

    QSize minimumSizeHint() const override { return {400, 380}; }

signals:
    /// `place` counts from the left.
    void cardChosen(int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int chairCount() const { return m_view.table.seatCount() + static_cast<int>(m_out.size()); }
    FeltLayout chairLayout() const;
    /// Without the empty chairs.
    FeltLayout feltLayout() const;
    QList<TablePiece> piecesNow() const;
    void arrange();
    void showPlate(int seat, const FeltLayout& places);
    void showEmptyChairs();
    void showMiddle(const FeltLayout& places);
    void showCardButtons(const FeltLayout& places);
    void paintPiece(QPainter& painter, const TablePiece& piece) const;
    void paintNote(QPainter& painter, int seat, const FeltLayout& places) const;

    const CardPainter& m_cards;
    SeatView m_view;
    CardSet m_marked;
    QList<int> m_out;
    int m_deal = 0;
    QList<TablePiece> m_from;
    QList<TablePiece> m_to;
    QVariantAnimation m_movement;
    std::chrono::milliseconds m_movementTime{0};
    QLabel* m_middle;
    std::array<SeatPlate*, TableState::maxSeats> m_plates{}; ///< by chair
    std::array<QAbstractButton*, PokerHand::fullSize> m_cardButtons{};
};

} // namespace parlor
