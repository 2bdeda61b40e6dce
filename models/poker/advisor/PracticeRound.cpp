#include "models/poker/advisor/PracticeRound.h"

namespace parlor {

double PracticeRound::cost() const {
    double sum = 0;
    for (const Hand& hand : hands)
        sum += hand.grade.cost();
    return sum;
}

QList<int> PracticeRound::mistakes() const {
    QList<int> places;
    for (int place = 0; place < hands.size(); ++place) {
        if (!hands[place].grade.isBest())
            places.append(place);
    }
    std::ranges::stable_sort(places, std::greater(), [this](int place) { return hands[place].grade.cost(); });
    return places;
}

QList<PracticeRound::MissedKind> PracticeRound::missedKinds(const PayTable& payTable) const {
    QList<MissedKind> kinds;
    for (const int place : mistakes()) {
        const GradedHold& grade = hands[place].grade;
        const HoldKind kind = HoldKind::of(grade.best, grade.hand, payTable).broadly();
        auto missed = std::ranges::find(kinds, kind, &MissedKind::kind);
        if (missed == kinds.end())
            missed = kinds.insert(missed, MissedKind{kind});
        ++missed->mistakes;
        missed->cost += grade.cost();
    }
    std::ranges::stable_sort(kinds, std::greater(), &MissedKind::cost);
    return kinds;
}

} // namespace parlor
