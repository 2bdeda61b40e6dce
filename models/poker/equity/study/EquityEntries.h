#pragma once

#include "models/poker/equity/engine/Matchup.h"

#include <QVariantMap>

namespace parlor {

/// What the person has entered on the Equity page, as they wrote it. A field is a player, from 0, or one of the two
/// that are named here.
struct EquityEntries {
    Q_DECLARE_TR_FUNCTIONS(EquityEntries)

public:
    static constexpr int boardField = Matchup::maxPlayers;
    static constexpr int deadField = boardField + 1;
    static constexpr int fieldCount = deadField + 1;
    static constexpr int mostChips = 1'000'000;

    static bool isPlayer(int field) { return field < boardField; }
    /// "Player 1", "Board" or "Dead cards"
    static QString nameOf(int field);

    QStringList players{QString(), QString()};
    QString board;
    QString dead;
    int pot = 100; ///< with every bet so far
    int call = 25;

    /// A flush draw against three of a kind.
    static EquityEntries example();

    int playerCount() const { return static_cast<int>(players.size()); }
    bool has(int field) const { return !isPlayer(field) || field < playerCount(); }
    QString text(int field) const;
    void setText(int field, const QString& text);

    /// The single cards that a field names; none for a range, or for what cannot be read.
    CardList cardsOf(int field) const;
    void setCards(int field, const CardList& cards);
    /// Empty if it cannot be read.
    HandRange rangeOf(int player) const;

    /// A failure names the first field that cannot be read.
    Result<QList<HandRange>> ranges() const;
    Result<Matchup> matchup() const;
    /// True if the first player without a hand has no card yet, or one: that is no mistake.
    bool awaitsCards() const;

    QVariantMap toMap() const;
    static Result<EquityEntries> fromMap(const QVariantMap& fields);
};

} // namespace parlor
