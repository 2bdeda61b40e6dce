#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/engine/HandStream.h"

namespace parlor {

/// Why a category has so many hands of five in the standard deck: a row for each choice that builds such a hand.
class Derivation : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Choice, Formula, Ways, SoFar, ColumnCount };

    /// A number with the formula that it was computed by.
    struct Term {
        QString text;
        qint64 value;
    };
    struct Step {
        QString words;
        Term ways;
    };

    explicit Derivation(QObject* parent = nullptr) : PokerItemModel(0, ColumnCount, parent) {}

    /// The ways of all steps, multiplied.
    static Term productOf(const QList<Step>& steps);
    static QList<Step> stepsFor(HandCategory category);
    /// Different hands of a category that the source can deal, at most `wanted`, with the cards that matter first.
    static QList<DealtHand> examples(const HandSource& source, HandCategory category, int wanted);

    void setSteps(const QList<Step>& steps);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<Step> m_steps;
};

} // namespace parlor
