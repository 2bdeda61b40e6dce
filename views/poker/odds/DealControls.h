#pragma once

#include "models/poker/odds/DealOrder.h"
#include "models/poker/odds/LiveDeal.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QProgressBar;

namespace parlor {

/// The row in which a person says what to deal and how fast, and sees how far it has come.
class DealControls : public QWidget {
    Q_OBJECT

public:
    /// Step by step, buttons for `more` take the place of the number of hands.
    DealControls(const DealOrder& order, const QList<QAction*>& more, QWidget* parent = nullptr);

    /// A failure says which field is wrong.
    Result<DealOrder> typedOrder() const;
    void showPace(LiveDeal::Pace pace);
    /// Nothing hides the bar.
    void showProgress(std::optional<double> fraction);

signals:
    /// Another size of hand was chosen.
    void cardsChosen();
    /// The number of hands or the seed has changed.
    void orderEdited();
    void paceChosen(parlor::LiveDeal::Pace pace);

private:
    QComboBox* m_cards;
    QComboBox* m_hands;
    QComboBox* m_pace;
    QLineEdit* m_seed;
    QProgressBar* m_progress;
    QWidget* m_handsLabel;
    QWidgetList m_moreButtons;
};

} // namespace parlor
