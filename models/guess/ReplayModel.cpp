#include "models/guess/ReplayModel.h"

#include "models/guess/Halving.h"
#include "models/guess/TurnsModel.h"

#include <QLocale>

namespace parlor {

ReplayModel::ReplayModel(const GuessGame& game, QObject* parent) : QAbstractTableModel(parent) {
    const NumberRange range = game.setup().range;
    const auto* round = game.roundAs<HonestRound>();
    m_isExample = !round || !round->isFound();
    const qint64 secret = m_isExample ? halving::hardestSecrets(range, 1).first() : round->turns().last().number;
    if (!game.setup().computerGuesses && game.round().turnCount() > 0)
        m_rounds.append(*game.roundAs<HonestRound>());
    ComputerRound best(range);
    while (!best.isOver())
        best.play(processGuess(best.guess(), secret));
    m_rounds.append(best);
    m_shownSteps = ReplayModel::rowCount();
}

void ReplayModel::showSteps(int steps) {
    m_shownSteps = steps;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int ReplayModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : std::max(m_rounds.first().turnCount(), bestCount());
}

int ReplayModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rounds.size());
}

QVariant ReplayModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const HonestRound& round = m_rounds[index.column()];
    if (index.row() >= round.turnCount())
        return role == Qt::AccessibleTextRole ? tr("no guess") : QVariant();
    // A screen reader need not wait for the replay.
    if (index.row() >= m_shownSteps && role != Qt::AccessibleTextRole)
        return {};
    const auto [number, verdict] = round.turns()[index.row()];
    const NumberRange left = round.leftAfter(index.row() + 1);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        if (verdict == GuessVerdict::Correct)
            return tr("%1: %2").arg(QLocale().toString(number), TurnsModel::wordFor(verdict));
        //: A guess, "higher" or "lower", and how many numbers are still possible.
        return tr("%1: %2, %3 left")
            .arg(QLocale().toString(number), TurnsModel::wordFor(verdict), QLocale().toString(left.span() + 1));
    case LeftFromRole: return range().shareAt(left.low, 0);
    case LeftToRole: return range().shareAt(left.high, 1);
    case GuessRole: return range().shareAt(number, 0.5);
    case IsFoundRole: return verdict == GuessVerdict::Correct;
    default: return {};
    }
}

QVariant ReplayModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const HonestRound& round = m_rounds[section];
    const bool isBest = section == columnCount() - 1;
    if (isBest && m_isExample)
        return tr("Always the middle, if it were %1").arg(QLocale().toString(round.turns().last().number));
    return tr("%1: %2").arg(isBest ? tr("Always the middle") : tr("Your guesses"),
                            QLocale().toString(round.turnCount()));
}

} // namespace parlor
