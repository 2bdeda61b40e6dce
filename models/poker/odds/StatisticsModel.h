#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/odds/OddsSample.h"

namespace parlor {

/// A sample's ten categories, weakest first, beside their exact values.
class StatisticsModel : public PokerItemModel {
    Q_OBJECT

public:
    /// The NumberRole of Hand is its HandCategory.
    enum Column { Hand, Dealt, Share, Interval, Exact, Odds, ColumnCount };

    /// Five-card hands, none of them dealt yet.
    explicit StatisticsModel(QObject* parent = nullptr);

    /// Shows other counts. The rows stay, and so does a view's selection.
    void setSample(const OddsSample& sample);

    /// A cell's text, number, alignment or hover text.
    QVariant data(const QModelIndex& index, int role) const override;
    /// The columns' headings.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    double numberAt(HandCategory category, int column) const;
    QString textAt(HandCategory category, int column) const;
    QString summaryOf(HandCategory category) const;

    OddsSample m_sample = OddsSample::empty(5);
};

} // namespace parlor
