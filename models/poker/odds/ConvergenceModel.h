#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/odds/OddsSample.h"
#include "models/poker/odds/SampleStatistics.h"

#include <QHash>

namespace parlor {

/// How one category's share moved as a sample grew, and the band in which chance keeps it 95% of the time.
class ConvergenceModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Hands, Share, BandLow, BandHigh, ColumnCount };

    explicit ConvergenceModel(QObject* parent = nullptr) : PokerItemModel(0, ColumnCount, parent) {}

    void follow(const OddsSample& sample, HandCategory category, ExactValues exact = ExactValues::Shown);

    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<CategoryCounts> m_points;
    HandCategory m_category = HandCategory::HighCard;
    double m_exact = 0;
    ExactValues m_exactValues = ExactValues::Shown;
    QHash<qint64, ShareRange> m_bands; ///< by the number of hands; kept, as quantiles are slow to find
};

} // namespace parlor
