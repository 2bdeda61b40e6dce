#pragma once

#include <QDialog>

class QLabel;

namespace parlor {

class CardPainter;
class PayTableStudy;
class StrategyModel;

/// All that is known of a pay table: where its return comes from, where a purse goes, and its strategy card. It deletes
/// itself when it closes.
class PayTableDialog : public QDialog {
    Q_OBJECT

public:
    enum class Tab { Return, Purse, Strategy };

    PayTableDialog(PayTableStudy& study, const CardPainter& cards, Tab tab, QWidget* parent);

private:
    QWidget* makeReturnTab();
    QWidget* makePurseTab();
    QWidget* makeStrategyTab(const CardPainter& cards);
    void followStudy();

    PayTableStudy& m_study;
    StrategyModel* m_strategy;
    QLabel* m_returnSummary;
    QLabel* m_strategySummary;
    QAction* m_print;
};

} // namespace parlor
