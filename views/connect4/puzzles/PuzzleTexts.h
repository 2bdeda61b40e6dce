#pragma once

#include "models/connect4/coach/CoachWords.h"
#include "models/connect4/puzzles/PuzzleTrainer.h"

namespace parlor {

/// What the Puzzles page says about the puzzle at hand.
class PuzzleTexts {
    Q_DECLARE_TR_FUNCTIONS(PuzzleTexts)

public:
    explicit PuzzleTexts(const PuzzleTrainer& trainer) : m_trainer(trainer), m_play(trainer.play()) {}

    QString heading() const;
    QString keyHints() const;
    /// The few words beside the source's title.
    QString remark() const;
    QString body() const;

    static QString title(PuzzleSource source);
    static QString help();

private:
    QString task() const;
    QString introduction() const;
    QString whyWrong() const;
    QString whyRight() const;
    QString consequence() const;
    QString whyEmpty() const;

    const PuzzleTrainer& m_trainer;
    const PuzzlePlay& m_play;
    CoachWords m_words{DiscColour::Red};
};

} // namespace parlor
