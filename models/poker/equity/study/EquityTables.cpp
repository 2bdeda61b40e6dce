#include "models/poker/equity/study/EquityTables.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/equity/study/EquityWords.h"

#include <cmath>

namespace parlor {

namespace {

FigureTable::Row equityRow(const QString& name, const QString& spokenName, double equity, double margin) {
    return {name, {equity, margin}, EquityEntries::tr("%1: %2").arg(spokenName, EquityWords::share(equity, margin))};
}

QStringList equityHeadings(const QString& first) {
    return {first, EquityTables::tr("Equity"), EquityTables::tr("95% margin")};
}

} // namespace

EquityTables::EquityTables(const EquityStudy& study, QObject* parent) : QObject(parent), m_study(study) {
    connect(&study, &EquityStudy::figuresChanged, this, &EquityTables::fill);
    connect(&study, &EquityStudy::selectionChanged, this, &EquityTables::fill);
    fill();
}

Card EquityTables::cardOfRow(int row) {
    return Card::fromIndex(row % Card::rankCount * Card::suitCount + row / Card::rankCount);
}

CardList EquityTables::turningCards() const {
    CardList cards;
    for (int row = 0; row < nextCards.rowCount(); ++row) {
        if (nextCards.share(row, Turning) > 0)
            cards.append(cardOfRow(row));
    }
    return cards;
}

void EquityTables::fill() {
    if (const std::optional<EquityFigures>& figures = m_study.figures()) {
        m_subject = std::min(m_study.subject(), figures->now().matchup.players() - 1);
        fillPlayers(figures->now());
        fillNextCards(*figures);
        fillStreets(*figures);
        fillCategories(figures->now());
        fillKinds(figures->now());
    } else {
        for (FigureTable* table : {&players, &nextCards, &streets, &categories, &kinds})
            table->setContents({}, {});
    }
    emit changed();
}

void EquityTables::fillPlayers(const EquityFigure& now) {
    const Equities& equities = now.equities;
    QList<FigureTable::Row> rows;
    for (int player = 0; player < now.matchup.players(); ++player) {
        const QString name = EquityEntries::nameOf(player);
        rows.append({name,
                     {equities.equity(player), equities.margin(player), equities.win(player), equities.tie(player)},
                     tr("%1 gets %2 of the pot on average: wins %3, ties %4.")
                         .arg(name, EquityWords::share(equities.equity(player), equities.margin(player)),
                              EquityWords::share(equities.win(player)), EquityWords::share(equities.tie(player)))});
    }
    players.setContents(equityHeadings(tr("Player")) << tr("Wins") << tr("Ties"), rows);
}

void EquityTables::fillNextCards(const EquityFigures& figures) {
    QList<FigureTable::Row> rows;
    for (int row = 0; !figures.afterNextCard().empty() && row < Card::count; ++row) {
        const Card card = cardOfRow(row);
        const QString name = PokerNames::symbolsOf({&card, 1});
        const auto found = std::ranges::find(figures.afterNextCard(), card,
                                             [](const EquityFigure& figure) { return figure.matchup.board().back(); });
        if (found == figures.afterNextCard().end()) {
            rows.append({name, {}, tr("%1: cannot come").arg(PokerNames::of(card))});
            continue;
        }
        rows.append(equityRow(name, PokerNames::of(card), found->equities.equity(m_subject),
                              found->equities.margin(m_subject)));
        rows.back().shares.append(figures.turnsTheTables(*found, m_subject) ? 1 : 0);
    }
    nextCards.setContents(equityHeadings(tr("Next card")) << tr("Changes the lead"), rows);
}

void EquityTables::fillStreets(const EquityFigures& figures) {
    //: The stages of a hand of Hold'em.
    const QStringList names{tr("Pre-flop"), tr("Flop"), tr("Turn", "poker"), tr("River")};
    QList<FigureTable::Row> rows;
    for (const EquityFigure* street : figures.streets()) {
        const QString& name = names[rows.size()];
        rows.append(equityRow(name, name, street->equities.equity(m_subject), street->equities.margin(m_subject)));
    }
    streets.setContents(equityHeadings(tr("Street")), rows);
}

void EquityTables::fillCategories(const EquityFigure& now) {
    QList<int> order{m_subject, now.rivalOf(m_subject)};
    for (int player = 0; player < now.matchup.players(); ++player) {
        if (!order.contains(player))
            order.append(player);
    }
    QStringList headings{tr("Final hand")};
    for (const int player : order)
        headings.append(EquityEntries::nameOf(player));
    QList<FigureTable::Row> rows;
    for (const HandCategory category : handCategories) {
        FigureTable::Row& row =
            rows.emplace_back(FigureTable::Row{PokerNames::of(category), {}, PokerNames::of(category)});
        for (const int player : order) {
            row.shares.append(now.equities.chanceOf(player, category));
            row.words += u'\n' + Matchup::aboutPlayer(player, EquityWords::share(row.shares.back()));
        }
    }
    categories.setContents(headings, rows);
}

void EquityTables::fillKinds(const EquityFigure& now) {
    QList<FigureTable::Row> rows;
    for (int index = 0; index < HandKind::count; ++index) {
        const HandKind kind = HandKind::fromIndex(index);
        const std::optional<double> equity = now.equities.equityWith(m_subject, kind);
        const double trials = now.equities.players[m_subject].showdownsByKind[index];
        // The margin of an even chance, which is the widest.
        rows.append(equity ? equityRow(kind.name(), kind.name(), *equity, now.isExact() ? 0 : 0.98 / std::sqrt(trials))
                           : FigureTable::Row{kind.name(), {}, tr("%1: not held").arg(kind.name())});
    }
    kinds.setContents(equityHeadings(tr("Starting hand")), rows);
}

} // namespace parlor
