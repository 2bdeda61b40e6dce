#pragma once

#include "models/questions/world/play/QuestionsMode.h"
#include "views/questions/TreeDocumentPage.h"

class QLabel;

namespace parlor {

class Panel;
class RoundDialog;
class RoundPresenter;
class RoundSidebar;
class WorldRound;
class YouGuessRound;
struct RoundScene;

/// The page on which 20 Questions is played, in each of its modes. While it is shown there is always a round.
class QuestionsPage : public TreeDocumentPage {
    Q_OBJECT

public:
    /// Each is called when its mode is first shown, since the World takes a moment to read.
    struct WorldModes {
        std::function<WorldRound&()> world;
        std::function<YouGuessRound&()> youGuess;
    };

    QuestionsPage(TreeDocument& document, LiveRound& round, WorldModes worldModes, QuestionsMode mode,
                  QWidget* parent = nullptr);

    QString helpText() const override;
    void setMode(QuestionsMode mode);
    void setScore(int personWins, int computerWins);

signals:
    void modeChosen(parlor::QuestionsMode mode);
    /// The person wants to see the node in the tree.
    void nodeWanted(parlor::NodeId id);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What a mode shows, once it has been chosen.
    struct ModeView {
        QAction* action = nullptr;
        RoundPresenter* presenter = nullptr;
        QWidget* choices = nullptr;
    };

    ModeView& viewOf(QuestionsMode mode) { return m_modeViews.at(static_cast<std::size_t>(mode)); }
    void addGameActions();
    void buildModeView();
    QWidget* makeTreeChoices();
    void startRound();
    void showScene(const RoundScene& scene);
    void showTitle();

    WorldModes m_worldModes;
    QuestionsMode m_mode;
    std::array<ModeView, 3> m_modeViews;
    RoundDialog* m_dialog;
    Panel* m_stage;
    RoundSidebar* m_sidebar;
    QAction* m_showInTree = nullptr;
    QLabel* m_score;
};

} // namespace parlor
