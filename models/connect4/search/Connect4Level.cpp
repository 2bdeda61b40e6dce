#include "models/connect4/search/Connect4Level.h"

namespace parlor {

namespace {

constexpr std::array levelNames{QT_TRANSLATE_NOOP("PlayerName", "Random"),  QT_TRANSLATE_NOOP("PlayerName", "Easy"),
                                QT_TRANSLATE_NOOP("PlayerName", "Medium"),  QT_TRANSLATE_NOOP("PlayerName", "Strong"),
                                QT_TRANSLATE_NOOP("PlayerName", "Perfect"), QT_TRANSLATE_NOOP("PlayerName", "Mouse"),
                                QT_TRANSLATE_NOOP("PlayerName", "Frog"),    QT_TRANSLATE_NOOP("PlayerName", "Rabbit"),
                                QT_TRANSLATE_NOOP("PlayerName", "Penguin"), QT_TRANSLATE_NOOP("PlayerName", "Cat"),
                                QT_TRANSLATE_NOOP("PlayerName", "Dog"),     QT_TRANSLATE_NOOP("PlayerName", "Bear"),
                                QT_TRANSLATE_NOOP("PlayerName", "Fox"),     QT_TRANSLATE_NOOP("PlayerName", "Wolf"),
                                QT_TRANSLATE_NOOP("PlayerName", "Owl")};
constexpr const char* imperfectName = QT_TRANSLATE_NOOP("PlayerName", "Expert");

/// The second of two equal computers; listed so that they are translated.
[[maybe_unused]] constexpr std::array twinNames{
    QT_TRANSLATE_NOOP("PlayerName", "Random 2"),  QT_TRANSLATE_NOOP("PlayerName", "Easy 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Medium 2"),  QT_TRANSLATE_NOOP("PlayerName", "Strong 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Perfect 2"), QT_TRANSLATE_NOOP("PlayerName", "Expert 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Mouse 2"),   QT_TRANSLATE_NOOP("PlayerName", "Frog 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Rabbit 2"),  QT_TRANSLATE_NOOP("PlayerName", "Penguin 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Cat 2"),     QT_TRANSLATE_NOOP("PlayerName", "Dog 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Bear 2"),    QT_TRANSLATE_NOOP("PlayerName", "Fox 2"),
    QT_TRANSLATE_NOOP("PlayerName", "Wolf 2"),    QT_TRANSLATE_NOOP("PlayerName", "Owl 2")};

} // namespace

QStringList levelKeys() {
    QStringList keys{"random", "easy", "medium", "strong", "perfect"};
    for (int rung = 1; rung <= topRung; ++rung)
        keys.append("rung" + QString::number(rung));
    return keys;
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
    const QStringList keys = levelKeys();
    for (int place = 0; place < keys.size(); ++place) {
        if (plain.toLower() == keys[place] || plain == levelNames.at(place))
            return static_cast<Connect4Level>(place);
    }
    return std::nullopt;
}

} // namespace parlor
