#pragma once

#include "models/poker/table/opponents/DrawOpponent.h"
#include "views/common/controls/Panel.h"

class QGridLayout;
class QLabel;

namespace parlor {

/// The Coach: the exact outcomes of the marked discards, the pot odds, and what Expert would do.
class TableCoachPanel : public Panel {
    Q_OBJECT

public:
    explicit TableCoachPanel(QWidget* parent = nullptr);

    /// `advice` is empty unless it is the person's turn.
    void showView(const SeatView& view, CardSet marked, const MoveMix& advice);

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

    static QList<Line> outcomesOf(const SeatView& view, CardSet marked);
    static QList<Line> potOddsOf(const SeatView& view);

    Lines* m_facts;
    QLabel* m_remark;
    QLabel* m_adviceTitle;
    Lines* m_advice;
};

} // namespace parlor
