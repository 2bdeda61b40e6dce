#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/advisor/DrawAdvisor.h"

namespace parlor {

/// The mistakes of a round of practice, the costliest first. Hand and Kept are a holdCell().
class MistakesModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Hand, Kept, Cost, SecondTry, ColumnCount };

    explicit MistakesModel(const DrawAdvisor& advisor, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// -1 if there is no such row.
    int placeInRound(int row) const { return m_advisor.round().mistakes().value(row, -1); }
    /// The first that is not put right yet, or else the very first.
    int firstOpenRow() const;

private:
    const DrawAdvisor& m_advisor;
};

/// The same mistakes, summed by the kind of hold that was missed.
class MissedKindsModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Kind, Mistakes, Cost, ColumnCount };

    explicit MissedKindsModel(const DrawAdvisor& advisor, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void follow();

    const DrawAdvisor& m_advisor;
    QList<PracticeRound::MissedKind> m_kinds;
};

} // namespace parlor
