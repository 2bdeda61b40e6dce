#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/lab/runs/RunCounts.h"

namespace parlor {

/// How many runs had each count of one category, or each stretch of counts, beside the binomial's number.
class RunHistogramModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Label, Runs, Expected, ColumnCount };
    enum class Scale {
        Shares, ///< the same stretch of shares for any length of run, so that longer runs are seen to narrow
        Counts, ///< just the counts that are likely
    };

    explicit RunHistogramModel(QObject* parent = nullptr) : PokerItemModel(0, ColumnCount, parent) {}

    void follow(const RunCounts& counts, HandCategory category, Scale scale);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The first and the last also take all that lies beyond them.
    struct Bin {
        qint64 first;
        double chance;
        qint64 runs = 0;
    };

    void layOutBins();
    QString describe(int row) const;

    Binomial m_distribution;
    Scale m_scale = Scale::Shares;
    qint64 m_width = 1;
    qint64 m_runs = 0;
    QList<Bin> m_bins;
};

/// The 95% range that each of the first runs gives for one category's share.
class RunRangesModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Run, Share, Low, High, Missed, ColumnCount };

    explicit RunRangesModel(QObject* parent = nullptr) : PokerItemModel(0, ColumnCount, parent) {}

    void follow(const RunCounts& counts, HandCategory category);

    QVariant data(const QModelIndex& index, int role) const override;

private:
    Binomial m_distribution;
    QList<qint64> m_counts;
};

} // namespace parlor
