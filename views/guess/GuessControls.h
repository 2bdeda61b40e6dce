#pragma once

#include "models/guess/GuessGame.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace parlor {

/// The row through which the person takes a turn: a number field, or the buttons and keys for an answer.
class GuessControls : public QWidget {
    Q_OBJECT

public:
    explicit GuessControls(QWidget* parent = nullptr);

    /// Shows what fits the round now, and keeps the keys if it had them.
    void showFor(const GuessGame& game);
    /// Leaves a refused number in its field, ready to be typed over.
    void offerAgain();

signals:
    void numberEntered(const QString& typed);
    void answered(parlor::GuessVerdict verdict);
    void backWanted();
    void againWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QString& text);
    QPushButton* addAnswer(const QString& name, const QString& text, GuessVerdict verdict);
    QPushButton* addDirection(const QString& name, const QString& text, GuessVerdict verdict);
    void submitNumber();

    QPushButton* m_again;
    QLineEdit* m_number;
    QPushButton* m_guess;
    QPushButton* m_lower;
    QPushButton* m_higher;
    QPushButton* m_correct;
    QPushButton* m_yes;
    QPushButton* m_no;
};

} // namespace parlor
