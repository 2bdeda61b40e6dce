#pragma once

#include <QStringList>

namespace parlor {

/// "cat, dog and 7 more", where `names` are the first of `count`. Each is cut to a length that fits a message.
QString nameList(QStringList names, qsizetype count);

} // namespace parlor
