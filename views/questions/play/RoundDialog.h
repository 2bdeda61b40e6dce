#pragma once

#include "views/questions/play/presenters/RoundPresenter.h"

#include <QDialog>

#include <map>

class QLabel;
class QProgressBar;
class QPushButton;

namespace parlor {

class SuggestingField;

/// Drives a round in any way to play: shows each question and guess, takes the replies, and asks for the lesson when
/// the computer has lost. It lies within its page and blocks nothing.
class RoundDialog : public QDialog {
    Q_OBJECT

public:
    enum class Look {
        Stage, ///< large and centred, on a panel of the page
        Card,  ///< small, floating over the page; Escape closes it
    };

    /// The room around a card for its shadow.
    static constexpr int shadowWidth = 24;

    explicit RoundDialog(Look look, QWidget* parent = nullptr);

    /// It must have one before it is shown.
    void setPresenter(RoundPresenter& presenter);
    void reject() override;

signals:
    void playAgainWanted();
    void sceneShown(const parlor::RoundScene& scene);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QString& text, const std::function<void()>& pressed);
    QLayout* makeButtons();
    QLayout* makeFooter();
    void arrange();
    void refresh();
    void refreshTexts(const RoundScene& before);
    void followTypedText();
    void perform(RoundCommand command);
    void enter();

    Look m_look;
    RoundPresenter* m_presenter = nullptr;
    RoundScene m_scene;
    QLabel* m_caption;
    QProgressBar* m_progress;
    QLabel* m_headline;
    SuggestingField* m_field;
    QLabel* m_detail;
    QLabel* m_sureness;
    std::array<QPushButton*, 5> m_replies{};
    std::map<RoundCommand, QPushButton*> m_commands;
    QPushButton* m_back = nullptr;
};

} // namespace parlor
