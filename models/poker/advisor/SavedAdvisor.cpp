#include "models/poker/advisor/SavedAdvisor.h"

namespace parlor {

QVariantMap SavedAdvisor::toMap() const {
    QVariantList hands;
    for (const PracticeRound::Hand& played : round.hands)
        hands.append(QVariantMap{{"hold", played.grade.toString()}, {"putRight", played.isPutRight}});
    return {{"game", payTable.game().key},
            {"payTable", payTable.name()},
            {"practice", activity == Activity::Practice},
            {"review", activity == Activity::Review},
            {"hand", hand.toString()},
            {"focus", static_cast<int>(focus)},
            {"round", hands}};
}

Result<SavedAdvisor> SavedAdvisor::fromMap(const QVariantMap& map) {
    const VideoPoker* named = VideoPoker::withKey(map["game"].toString());
    const VideoPoker& game = named ? *named : VideoPoker::jacksOrBetter();
    SavedAdvisor saved;
    const Result<PayTable> pays = PayTable::fromName(map["payTable"].toString(), game);
    saved.payTable = pays ? *pays : PayTable(game);
    saved.activity = map["practice"].toBool() ? Activity::Practice
                     : map["review"].toBool() ? Activity::Review
                                              : Activity::Advice;
    if (const Result<PokerHand> hand = game.readHand(map["hand"].toString()); hand && hand->isFull())
        saved.hand = *hand;
    if (const int focus = map["focus"].toInt(); focus >= 0 && focus <= static_cast<int>(PracticeFocus::OwnMistakes))
        saved.focus = static_cast<PracticeFocus>(focus);
    for (const QVariant& entry : map["round"].toList().mid(0, PracticeRound::length)) {
        const QVariantMap played = entry.toMap();
        if (const std::optional<GradedHold> grade = GradedHold::fromString(played["hold"].toString(), saved.payTable))
            saved.round.hands.append({*grade, played["putRight"].toBool()});
    }
    return saved;
}

} // namespace parlor
