#include "app/cli/PokerDealOptions.h"

#include <QLocale>
#include <QThread>

namespace parlor {

QList<QCommandLineOption> deckOptions() {
    return {{"cards", "Cards in a hand (5); of seven, the best five count.", "5|7", "5"},
            {"deck", DeckSetup::keys().join(", ") + " (standard).", "KEY", "standard"},
            {"known", "Cards that are in every hand, such as \"AS KS\".", "CARDS"},
            {"dead", "Cards that are out of the deck.", "CARDS"}};
}

Result<HandSource> chosenDeck(const Arguments& arguments) {
    const int cardsPerHand = arguments.choice("cards", {"5", "7"}) == 0 ? 5 : 7;
    const auto kind = static_cast<DeckKind>(arguments.choice("deck", DeckSetup::keys()));
    if (const Status offered = DeckSetup{kind}.check(cardsPerHand); !offered)
        throw UsageError{offered.error()};
    const auto cards = [&arguments](const QString& option) {
        return arguments.isSet(option) ? arguments.text(option) : QString();
    };
    const Result<DeckSetup> deck = DeckSetup::read(kind, cards("known"), cards("dead"), cardsPerHand);
    if (!deck)
        return deck.failure();
    return HandSource{0, cardsPerHand, *deck};
}

QCommandLineOption threadsOption() {
    return {"threads", "How many threads deal (one for each core). The result is the same.", "N"};
}

int chosenThreads(const Arguments& arguments) {
    return arguments.isSet("threads") ? static_cast<int>(arguments.number("threads", 1, 1024))
                                      : QThread::idealThreadCount();
}

void DealingProgress::show(qint64 dealt) {
    const qint64 now = m_clock.elapsed();
    if (now - m_shownAt < 200)
        return;
    m_shownAt = now;
    const QLocale locale;
    m_console.showProgress(
        QStringLiteral("%1%: %2 hands, %3 a second")
            .arg(QString::number(100 * dealt / m_hands), locale.toString(dealt), locale.toString(1000 * dealt / now)));
}

} // namespace parlor
