#include "models/connect4/tables/BalanceModel.h"

#include "models/connect4/tables/BoardModel.h"

#include <QLocale>

namespace parlor {

BalanceModel::BalanceModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent)
    : QAbstractTableModel(parent), m_analysis(analysis), m_rows(game.line().length() + 1) {
    connect(&game, &Connect4Game::lineChanged, this, [this, &game] {
        beginResetModel();
        m_rows = game.line().length() + 1;
        endResetModel();
    });
    connect(&analysis, &GameAnalysis::reviewChanged, this, [this](int firstPly, int lastPly) {
        emit dataChanged(index(firstPly, BalanceColumn), index(lastPly + 1, MistakeColumn));
    });
}

QVariant BalanceModel::data(const QModelIndex& index, int role) const {
    const std::optional<MoveReview> lastMove = m_analysis.review(index.row() - 1);
    if (role == Qt::ToolTipRole && lastMove)
        return QString(BoardModel::describe(lastMove->played.move) + ". " + lastMove->played.explanation());
    if (role == Qt::ToolTipRole)
        return index.row() == 0 ? tr("The start") : tr("Move %1").arg(QLocale().toString(index.row()));
    if (role != Qt::UserRole || !index.isValid())
        return {};
    if (index.column() == PlyColumn)
        return index.row();
    if (index.column() == MistakeColumn)
        return m_analysis.mistake(index.row() - 1) != nullptr;
    const std::optional<double> balance = m_analysis.balance(index.row());
    return balance ? QVariant(*balance) : QVariant();
}

} // namespace parlor
