#pragma once

#include "models/poker/equity/study/EquityStudy.h"
#include "models/poker/equity/study/FigureTable.h"

namespace parlor {

/// A study's figures as item models. All but `players` are about its subject; all are empty while it has no figures.
class EquityTables : public QObject {
    Q_OBJECT

public:
    /// The columns of all but `categories`. Only `players` goes on to Win and Tie, and `nextCards` to Turning.
    enum Column { Name, Equity, Margin, Win, Tie, Turning = Win };
    /// The other players follow.
    enum CategoryColumn { Category, Subject, Rival };

    explicit EquityTables(const EquityStudy& study, QObject* parent = nullptr);

    /// The player whom the tables are about.
    int subject() const { return m_subject; }
    /// The card of a row of `nextCards`: the deck's order, suit by suit.
    static Card cardOfRow(int row);
    /// The next cards that turn the tables for the subject.
    CardList turningCards() const;

    FigureTable players;
    FigureTable nextCards;
    FigureTable streets;
    FigureTable categories;
    FigureTable kinds; ///< by HandKind::index()

signals:
    void changed();

private:
    void fill();
    void fillPlayers(const EquityFigure& now);
    void fillNextCards(const EquityFigures& figures);
    void fillStreets(const EquityFigures& figures);
    void fillCategories(const EquityFigure& now);
    void fillKinds(const EquityFigure& now);

    const EquityStudy& m_study;
    int m_subject = 0;
};

} // namespace parlor
