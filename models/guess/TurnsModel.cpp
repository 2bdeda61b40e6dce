#include "models/guess/TurnsModel.h"

#include <QLocale>

namespace parlor {

TurnsModel::TurnsModel(const GuessGame& game, QObject* parent) : QAbstractTableModel(parent), m_game(game) {
    connect(&game, &GuessGame::roundChanged, this, &TurnsModel::follow);
    follow();
}

QString TurnsModel::wordFor(GuessVerdict verdict) {
    return verdict == GuessVerdict::Correct  ? tr("correct")
           : verdict == GuessVerdict::TooLow ? tr("higher")
                                             : tr("lower");
}

QString TurnsModel::arrowFor(GuessVerdict verdict) {
    return verdict == GuessVerdict::Correct ? "" : verdict == GuessVerdict::TooLow ? "↑" : "↓";
}

int TurnsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_turns.size());
}

QVariant TurnsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == faultyRole)
        return m_faulty.contains(index.row());
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (index.column() == Answer ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString number = QLocale().toString(m_turns[index.row()].number);
    switch (index.column()) {
    case Place: return QLocale().toString(index.row() + 1);
    case Number: return m_game.setup().lies > 0 ? "> " + number : number;
    default: return answerText(index.row());
    }
}

void TurnsModel::follow() {
    beginResetModel();
    m_turns = m_game.round().turns();
    m_faulty = m_game.round().faultyTurns();
    endResetModel();
}

QString TurnsModel::answerText(int row) const {
    const GuessVerdict verdict = m_turns[row].verdict;
    const bool isFaulty = m_faulty.contains(row);
    if (m_game.setup().lies > 0) {
        const QString answer = verdict == GuessVerdict::TooLow ? tr("yes") : tr("no");
        return isFaulty ? tr("%1, a lie").arg(answer) : answer;
    }
    return isFaulty ? wordFor(verdict) + " ?" : wordFor(verdict);
}

} // namespace parlor
