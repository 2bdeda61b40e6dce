#pragma once

#include "models/guess/GuessGame.h"

#include <QAbstractTableModel>

namespace parlor {

/// A round beside the one that halving plays, a guess a row. Until the secret is found, halving looks for the hardest
/// number of the range instead, so as to give nothing away.
class ReplayModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Shares of the range, from 0 to 1: the ends of what a guess left, and the guess itself.
    enum Role { LeftFromRole = Qt::UserRole, LeftToRole, GuessRole, IsFoundRole };

    /// Keeps a copy of the game's round. The person's guesses, if there are any, are the first of two columns.
    explicit ReplayModel(const GuessGame& game, QObject* parent = nullptr);

    NumberRange range() const { return m_rounds.last().range(); }
    /// The guesses that halving takes.
    int bestCount() const { return m_rounds.last().turnCount(); }

    /// The rows from `steps` on are blank. At first none is.
    void showSteps(int steps);
    int shownSteps() const { return m_shownSteps; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<HonestRound> m_rounds;
    bool m_isExample = true;
    int m_shownSteps = 0;
};

} // namespace parlor
