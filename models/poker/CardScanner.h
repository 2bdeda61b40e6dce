#pragma once

#include "models/poker/Card.h"

#include <optional>

/// The smallest pieces of text about cards. Each take...() moves `text` past what it has read, and leaves it alone if
/// it reads nothing.
namespace parlor::cardScanner {

/// A bar does not: it parts hands.
bool separatesCards(QChar letter);
QStringView afterSeparators(QStringView text);

/// In any letter case, after any separators.
bool takeWord(QStringView& text, QStringView word);
/// Rank first or suit first, in letters, symbols or words, or as one of Unicode's cards.
std::optional<Card> takeCard(QStringView& text);
/// A name and its colon, such as "Black:" or "Player 2:". Nothing that could be a card, or a mistyped one, is a label.
bool takeLabel(QStringView& text);

/// The line up to its `#` or `//`.
QStringView withoutRemark(QStringView line);

} // namespace parlor::cardScanner
