#include "models/records/GameRecord.h"

#include <QCoreApplication>

#include <algorithm>

namespace parlor {

QString PlayerName::shown() const {
    const bool givenByParlor = isComputer || *this == anonymous();
    return givenByParlor ? QCoreApplication::translate("PlayerName", name.toUtf8().constData()) : name;
}

QString PlayerName::keyOf(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool PlayerName::isSameAs(const PlayerName& other) const {
    return isComputer == other.isComputer && keyOf(name) == keyOf(other.name);
}

PlayerName PlayerName::anonymous() {
    return {QString(QT_TRANSLATE_NOOP("PlayerName", "You"))};
}

PlayerName PlayerName::typed(const QString& text) {
    return text.simplified() == anonymous().shown() ? anonymous() : PlayerName{text.simplified()};
}

void Standing::add(Outcome outcome, double score, bool wasHelped) {
    lowestScore = games == 0 ? score : std::min(lowestScore, score);
    totalScore += score;
    ++games;
    wins += outcome == Outcome::Win ? 1 : 0;
    losses += outcome == Outcome::Loss ? 1 : 0;
    ties += outcome == Outcome::Tie ? 1 : 0;
    helped += wasHelped ? 1 : 0;
    streak = outcome == Outcome::Win ? streak + 1 : 0;
    longestStreak = std::max(longestStreak, streak);
}

} // namespace parlor
