#pragma once

#include <QList>

class QTableView;

namespace parlor {

/// Gives each column what it needs and an equal share of the rest; QHeaderView offers only one or the other.
///
/// `contents` is the width of each column's cells. Where room is short the titles take two lines, and then the
/// `dispensable` columns make way, in their order. A table that is still too wide scrolls sideways.
void fitColumns(QTableView& table, const QList<int>& contents, const QList<int>& dispensable = {});

} // namespace parlor
