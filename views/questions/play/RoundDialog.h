#pragma once

#include "models/questions/document/LiveRound.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace parlor {

/// Drives a round: shows each question and guess, takes the replies, and asks for the lesson when the computer has
/// lost. It lies within its page and blocks nothing.
class RoundDialog : public QDialog {
    Q_OBJECT

public:
    enum class Look {
        Stage, ///< large and centred, on a panel of the page
        Card,  ///< small, floating over the page; Escape closes it
    };

    /// The room around a card for its shadow.
    static constexpr int shadowWidth = 24;

    RoundDialog(LiveRound& round, Look look, QWidget* parent = nullptr);

    void reject() override;

signals:
    void playAgainWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QString& text, const std::function<void()>& pressed);
    QLayout* makeButtons();
    QLayout* makeFooter();
    void arrange();
    void refresh();
    void refreshTexts();
    void refreshButtons();
    bool isTeaching() const;
    void give(Reply reply);
    void enter();

    LiveRound& m_round;
    Look m_look;
    QLabel* m_caption;
    QProgressBar* m_progress;
    QLabel* m_headline;
    QLineEdit* m_field;
    QLabel* m_detail;
    QLabel* m_sureness;
    std::array<QPushButton*, 5> m_replies{};
    QPushButton* m_tell = nullptr;
    QPushButton* m_goOn = nullptr;
    QPushButton* m_playAgain = nullptr;
    QPushButton* m_teachAnyway = nullptr;
    QPushButton* m_back = nullptr;
    QuestionsGame::Stage m_shownStage = QuestionsGame::Stage::Idle;
    bool m_insistsOnTeaching = false;
};

} // namespace parlor
