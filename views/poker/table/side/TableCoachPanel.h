#pragma once

#include "models/poker/table/TableGame.h"
#include "views/common/controls/Panel.h"

class QGridLayout;
class QLabel;

namespace parlor {

/// The Coach: the chance of winning, the pot odds or the exact outcomes of the marked discards, what Expert would do
/// and why; after the hand, the decision that cost most.
class TableCoachPanel : public Panel {
    Q_OBJECT

public:
    explicit TableCoachPanel(QWidget* parent = nullptr);

    /// `isBrief` leaves out the outcomes of a draw, for want of room.
    void showGame(const TableGame& game, CardSet marked, bool isBrief);

private:
    using Line = std::pair<QString, QString>;

    /// Lines with words on the left and a number on the right.
    class Lines : public QWidget {
    public:
        explicit Lines(const QString& name);
        void showLines(const QList<Line>& lines);

    private:
        QGridLayout* m_grid;
        QList<std::pair<QLabel*, QLabel*>> m_labels;
    };

    void showAdvice(const SeatView& view, const TableAdvice& advice);
    static QList<Line> outcomesOf(const SeatView& view, CardSet marked);
    static QList<Line> potOddsOf(const SeatView& view);

    Lines* m_facts;
    QLabel* m_remark;
    QLabel* m_adviceTitle;
    Lines* m_advice;
    QLabel* m_reason;
};

} // namespace parlor
