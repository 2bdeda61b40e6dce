#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/odds/OddsSample.h"

namespace parlor {

/// A sample's ten categories, weakest first, beside their exact values.
class StatisticsModel : public PokerItemModel {
    Q_OBJECT

public:
    /// The NumberRole of Hand is its HandCategory.
    enum Column { Hand, Dealt, Expected, Share, Interval, Exact, Odds, OrBetter, ColumnCount };

    /// Five-card hands, none of them dealt yet.
    explicit StatisticsModel(QObject* parent = nullptr);

    /// Shows other counts. The rows stay, and so does a view's selection.
    void setSample(const OddsSample& sample, ExactValues exact = ExactValues::Shown);

    /// A cell's text, number, alignment or hover text.
    QVariant data(const QModelIndex& index, int role) const override;
    /// The columns' headings.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool hides(int column) const;
    double numberAt(HandCategory category, int column) const;
    QString textAt(HandCategory category, int column) const;
    QString summaryOf(HandCategory category) const;

    OddsSample m_sample = OddsSample::empty(5);
    ExactValues m_exactValues = ExactValues::Shown;
};

} // namespace parlor
