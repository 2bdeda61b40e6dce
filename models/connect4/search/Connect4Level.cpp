#include "models/connect4/search/Connect4Level.h"

namespace parlor {

namespace {

constexpr std::array levelNames{QT_TRANSLATE_NOOP("PlayerName", "Random"), QT_TRANSLATE_NOOP("PlayerName", "Easy"),
                                QT_TRANSLATE_NOOP("PlayerName", "Medium"), QT_TRANSLATE_NOOP("PlayerName", "Strong"),
                                QT_TRANSLATE_NOOP("PlayerName", "Perfect")};
constexpr const char* imperfectName = QT_TRANSLATE_NOOP("PlayerName", "Expert");

/// The second of two equal computers; listed so that they are translated.
[[maybe_unused]] constexpr std::array twinNames{
    QT_TRANSLATE_NOOP("PlayerName", "Random 2"),  QT_TRANSLATE_NOOP("PlayerName", "Easy 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Medium 2"),  QT_TRANSLATE_NOOP("PlayerName", "Strong 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Perfect 2"), QT_TRANSLATE_NOOP("PlayerName", "Expert 2")};

} // namespace

QStringList levelKeys() {
    return {"random", "easy", "medium", "strong", "perfect"};
}

QString levelName(Connect4Level level, const BoardRules& rules, BoardSize size) {
    if (level == Connect4Level::Perfect && rules.judgeReach(size) != JudgeReach::WholeGame)
        return imperfectName;
    return levelNames[static_cast<int>(level)];
}

std::optional<Connect4Level> levelNamed(const QString& name) {
    const QString plain = name.section(' ', 0, 0);
    if (plain == imperfectName)
        return Connect4Level::Perfect;
    const qsizetype place = levelKeys().indexOf(plain.toLower());
    return place >= 0 ? std::optional(static_cast<Connect4Level>(place)) : std::nullopt;
}

} // namespace parlor
