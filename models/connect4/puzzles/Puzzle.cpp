#include "models/connect4/puzzles/Puzzle.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/engine/ScoreRange.h"
#include "models/connect4/rules/Variants.h"

namespace parlor {

namespace {

/// In the order of Puzzle::Goal.
QStringList goalKeys() {
    return {"win", "save", "keep-win"};
}

} // namespace

MoveHistory Puzzle::start() const {
    return *BoardNotation::parseGame(moves, classicRules(), size);
}

std::optional<Puzzle> Puzzle::fromMistake(const MoveHistory& before, const Mistake& mistake) {
    const auto& [played, best] = mistake.review;
    if (&before.rules() != &classicRules() || !played.isExact || !best.isExact || mistake.kind == MistakeKind::GaveWay)
        return std::nullopt;
    Puzzle puzzle{before.size(),     BoardNotation::game(before), Goal::Save, played.winnersMoves, 0, 0,
                  played.move.column};
    if (best.outlook == MoveVerdict::Outlook::Win && !mistake.isAboutRivalsWin()) {
        const bool isPlayedOut = best.winnersMoves <= longestWin;
        puzzle.goal = isPlayedOut ? Goal::Win : Goal::KeepWin;
        puzzle.length = best.winnersMoves;
        puzzle.target = isPlayedOut ? best.score : 1;
    } else if (mistake.kind < MistakeKind::MissedFork) {
        // The lesson is the quick loss, so any move that avoids it will do.
        puzzle.target = played.score + 1;
    }
    return puzzle;
}

QVariantMap Puzzle::toMap() const {
    return {{"size", BoardNotation::size(size)},
            {"moves", moves},
            {"goal", goalKeys().at(static_cast<int>(goal))},
            {"length", length},
            {"target", target},
            {"played", playedColumn.value_or(-1) + 1}};
}

std::optional<Puzzle> Puzzle::fromMap(const QVariantMap& map) {
    const Result<BoardSize> size = BoardNotation::parseSize(map["size"].toString(), classicRules());
    const qsizetype goal = goalKeys().indexOf(map["goal"].toString());
    if (!size || goal < 0 || classicRules().judgeReach(*size) == JudgeReach::None)
        return std::nullopt;
    const Result<MoveHistory> game = BoardNotation::parseGame(map["moves"].toString(), classicRules(), *size);
    if (!game || game->state().isOver())
        return std::nullopt;
    const int played = map["played"].toInt();
    return Puzzle{*size,
                  BoardNotation::game(*game),
                  static_cast<Goal>(goal),
                  std::clamp(map["length"].toInt(), 1, ScoreRange::limit),
                  std::clamp(map["target"].toInt(), -ScoreRange::limit, ScoreRange::limit),
                  0,
                  played > 0 ? std::optional(played - 1) : std::nullopt};
}

} // namespace parlor
