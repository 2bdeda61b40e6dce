#include "views/guess/GuessControls.h"

#include "models/guess/TurnsModel.h"
#include "views/common/controls/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace parlor {

GuessControls::GuessControls(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Your turn"));

    m_again = addButton("playAgain", tr("Play again"));
    m_number = new QLineEdit;
    m_number->setObjectName("guessField");
    m_number->setMaxLength(40);
    m_number->setMaximumWidth(textUnit() * 14);
    row->addWidget(m_number, 1);
    m_guess = addButton("guess", tr("Guess"));
    m_lower = addDirection("lower", tr("Lower"), GuessVerdict::TooHigh);
    m_higher = addDirection("higher", tr("Higher"), GuessVerdict::TooLow);
    m_correct = addAnswer("correct", tr("Correct"), GuessVerdict::Correct);
    m_yes = addAnswer("greater", tr("Yes"), GuessVerdict::TooLow);
    m_no = addAnswer("notGreater", tr("No"), GuessVerdict::TooHigh);
    row->addStretch();
    for (QPushButton* button : {m_again, m_guess, m_correct, m_yes, m_no})
        setPrimary(*button);

    connect(m_guess, &QPushButton::clicked, this, &GuessControls::submitNumber);
    connect(m_again, &QPushButton::clicked, this, &GuessControls::againWanted);
}

void GuessControls::showFor(const GuessGame& game) {
    const bool hadKeys = isAncestorOf(window()->focusWidget());
    const bool playing = !game.round().isOver();
    const bool personGuesses = game.awaitsGuess();
    const auto* liars = game.roundAs<LiarsRound>();
    m_again->setVisible(!playing);
    m_number->clear();
    m_number->setVisible(personGuesses || (!playing && liars && !liars->isOverruled()));
    m_number->setPlaceholderText(liars ? tr("Was it another? Type it") : tr("Your guess"));
    m_number->setAccessibleName(m_number->placeholderText());
    m_guess->setVisible(personGuesses);
    for (QPushButton* button : {m_lower, m_higher, m_correct})
        button->setVisible(playing && game.roundAs<ComputerRound>());
    for (QPushButton* button : {m_yes, m_no})
        button->setVisible(playing && liars);
    setFocusProxy(personGuesses ? m_number : nullptr);
    if (hadKeys)
        setFocus();
}

void GuessControls::offerAgain() {
    m_number->selectAll();
}

void GuessControls::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (auto* focused = qobject_cast<QPushButton*>(QApplication::focusWidget()))
            focused->click();
        else if (m_number->hasFocus() && !m_number->text().isEmpty())
            submitNumber();
        else if (m_again->isVisible() && !event->isAutoRepeat())
            m_again->click();
        return;
    }
    if (event->key() == Qt::Key_Backspace)
        return emit backWanted();
    const QString typed = event->text().toUpper();
    const std::array keys{std::pair(m_lower, event->key() == Qt::Key_Down || event->key() == Qt::Key_Left),
                          std::pair(m_higher, event->key() == Qt::Key_Up || event->key() == Qt::Key_Right),
                          std::pair(m_correct, typed == tr("C", "the key for correct")),
                          std::pair(m_yes, typed == tr("Y", "the key for yes")),
                          std::pair(m_no, typed == tr("N", "the key for no"))};
    for (const auto& [button, isPressed] : keys) {
        if (isPressed && button->isVisible())
            return button->click();
    }
    QWidget::keyPressEvent(event);
}

QPushButton* GuessControls::addButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    return button;
}

QPushButton* GuessControls::addAnswer(const QString& name, const QString& text, GuessVerdict verdict) {
    QPushButton* button = addButton(name, text);
    button->setFont(strongFont(font(), 1.3));
    button->setMinimumSize(5 * textUnit(), 3 * textUnit());
    connect(button, &QPushButton::clicked, this, [this, verdict] { emit answered(verdict); });
    return button;
}

QPushButton* GuessControls::addDirection(const QString& name, const QString& text, GuessVerdict verdict) {
    QPushButton* button = addAnswer(name, TurnsModel::arrowFor(verdict) + u' ' + text, verdict);
    button->setAccessibleName(text);
    return button;
}

void GuessControls::submitNumber() {
    emit numberEntered(m_number->text());
}

} // namespace parlor
