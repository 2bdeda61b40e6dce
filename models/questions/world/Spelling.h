#pragma once

#include <QStringList>

namespace parlor {

/// A text's words, without letter case, accents and punctuation. Each Chinese character counts as a word.
QStringList plainWords(const QString& text);

/// How many letters must be added, dropped, changed or swapped to turn one text into the other; `most` + 1 if more.
int slipsBetween(QStringView first, QStringView second, int most);

/// As many as can be forgiven in a word of that length without its becoming another word.
constexpr int forgivableSlips(qsizetype length) {
    return (length >= 4 ? 1 : 0) + (length >= 7 ? 1 : 0);
}

} // namespace parlor
