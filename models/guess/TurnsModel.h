#pragma once

#include "models/guess/GuessGame.h"

#include <QAbstractTableModel>

namespace parlor {

/// The turns of the round under way, one a row.
class TurnsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Place, Number, Answer, ColumnCount };
    /// True for a lie, and for an answer that conflicts with another.
    static constexpr int faultyRole = Qt::UserRole;

    explicit TurnsModel(const GuessGame& game, QObject* parent = nullptr);

    /// Where the secret lies, seen from the guess: "higher", "lower" or "correct".
    static QString wordFor(GuessVerdict verdict);
    /// The same as an arrow; none for a correct guess.
    static QString arrowFor(GuessVerdict verdict);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow();
    QString answerText(int row) const;

    const GuessGame& m_game;
    QList<GuessTurn> m_turns;
    QList<int> m_faulty;
};

} // namespace parlor
