#pragma once

#include <QString>

namespace parlor {

/// The same for two texts that a person takes for the same question or answer: letter case, spacing and closing
/// punctuation do not count. Remembered replies are stored under it.
QString textKey(const QString& text);

/// What a search compares: the text without letter case and accents.
QString searchKey(const QString& text);

/// The same for "A café" and "cafe": how a typed object is looked for among the known ones.
QString objectKey(const QString& text);

} // namespace parlor
