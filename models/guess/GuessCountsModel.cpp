#include "models/guess/GuessCountsModel.h"

#include "models/guess/Halving.h"

#include <QLocale>

namespace parlor {

void GuessCountsModel::setRange(NumberRange range) {
    beginResetModel();
    m_secrets = halving::secretsByGuesses(range);
    endResetModel();
}

int GuessCountsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_secrets.size());
}

QVariant GuessCountsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int guesses = index.row() + 1;
    const quint64 secrets = m_secrets[index.row()];
    const quint64 value = index.column() == Guesses ? guesses : secrets;
    switch (role) {
    case Qt::DisplayRole: return QLocale().toString(value);
    case Qt::UserRole: return value;
    case Qt::AccessibleTextRole:
    case Qt::ToolTipRole:
        return tr("Secrets found at guess %1: %2").arg(QLocale().toString(guesses), QLocale().toString(secrets));
    default: return {};
    }
}

QVariant GuessCountsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Guesses ? tr("Guesses") : tr("Secrets");
}

} // namespace parlor
