#pragma once

#include "app/cli/Command.h"
#include "models/poker/engine/HandStream.h"

#include <QElapsedTimer>

/// What `poker stats`, `runs` and `tally` share.
namespace parlor {

/// --cards, --deck, --known and --dead.
QList<QCommandLineOption> deckOptions();
/// With no seed. Fails for cards that cannot be read, or that leave no hand to deal.
Result<HandSource> chosenDeck(const Arguments& arguments);

QCommandLineOption threadsOption();
int chosenThreads(const Arguments& arguments);

class DealingProgress {
public:
    DealingProgress(Console& console, qint64 hands) : m_console(console), m_hands(hands) { m_clock.start(); }

    void show(qint64 dealt);

private:
    Console& m_console;
    qint64 m_hands;
    QElapsedTimer m_clock;
    qint64 m_shownAt = 0;
};

} // namespace parlor
