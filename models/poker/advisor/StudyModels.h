#pragma once

#include "models/poker/PokerItemModel.h"
#include "models/poker/advisor/PayTableStudy.h"

namespace parlor {

/// The table behind a return: each paying hand from the best down, then all that pay nothing, then the sums.
class ReturnModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Hand, Pays, Chance, Odds, Share, Variance, ColumnCount };

    explicit ReturnModel(const PayTableStudy& study, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString name;
        std::optional<int> pay;
        double chance;
        double share;
        double variance;
    };

    void follow(const PayTableStudy& study);

    QList<Row> m_lines;
};

/// A row for each PurseOutlook, in stakes won or lost.
class PurseModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Hands, Low, Middle, High, Ahead, ColumnCount };

    explicit PurseModel(const PayTableStudy& study, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// "+40" or "−12"
    static QString writtenGain(double stakes);

private:
    const PayTableStudy& m_study;
};

/// The lines of the strategy card. Example is a handCell().
class StrategyModel : public PokerItemModel {
    Q_OBJECT

public:
    enum Column { Section, Keep, Detail, Example, ColumnCount };

    explicit StrategyModel(const PayTableStudy& study, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// What following the card returns and gives up, in a sentence; empty until that is known.
    QString summary() const;

private:
    int lineCount() const { return m_study.card() ? static_cast<int>(m_study.card()->lines.size()) : 0; }

    const PayTableStudy& m_study;
};

} // namespace parlor
