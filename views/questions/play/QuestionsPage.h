#pragma once

#include "views/questions/TreeDocumentPage.h"

class QLabel;

namespace parlor {

class Panel;
class RoundDialog;

/// The page on which 20 Questions is played. While it is shown there is always a round.
class QuestionsPage : public TreeDocumentPage {
    Q_OBJECT

public:
    QuestionsPage(TreeDocument& document, LiveRound& round, QWidget* parent = nullptr);

    QString helpText() const override;
    void setScore(int personWins, int computerWins);

signals:
    /// The person wants to see the node in the tree.
    void nodeWanted(parlor::NodeId id);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addGameActions();
    void startRound();
    void refresh();

    RoundDialog* m_dialog;
    Panel* m_stage;
    QWidget* m_sidebar;
    QAction* m_showInTree = nullptr;
    QLabel* m_score;
};

} // namespace parlor
