#pragma once

#include <QString>

namespace parlor {

/// What a cell of a table says.
enum class CellWord { Blank, Unknown, Yes, No, Number, Text };

CellWord wordOf(const QString& cell);

inline bool isReply(CellWord word) {
    return word == CellWord::Yes || word == CellWord::No;
}

/// Whether a text ends in a question mark, and is more than that.
bool looksLikeQuestion(const QString& text);
/// Whether a row's name says that it adds up the others.
bool meansTotal(const QString& name);
/// Whether a column's heading says that it holds names.
bool meansNames(const QString& heading);

} // namespace parlor
