#pragma once

#include "models/poker/lab/tally/Tally.h"

#include <QMap>

class QIODevice;

namespace parlor {

/// Reads a table with the categories along one side and a group to each line of the other. Titles, notes, totals and
/// columns of shares are passed over; a category that is left out counts 0.
class TallyReader {
    Q_DECLARE_TR_FUNCTIONS(TallyReader)

public:
    static constexpr qsizetype usualMaxCells = 1'000'000;

    /// The groups that have any count. A failure names the line and the column. A hand of which `exact` has none is
    /// one.
    static Result<QList<Tally>> read(QIODevice& device, const CategoryCounts& exact,
                                     qsizetype maxCells = usualMaxCells);
    static Result<QList<Tally>> readFile(const QString& path, const CategoryCounts& exact,
                                         qsizetype maxCells = usualMaxCells);

private:
    struct Cell {
        QString text;
        qint64 line = 0;
        int column = 0;
    };
    /// Turned, if need be, so that the categories run down one column. Only cells with text are kept.
    using Row = QMap<qint64, Cell>;

    Status load(QIODevice& device, qsizetype maxCells);
    Status findCategories();
    void moveCountsPastTheLabels();
    Status takeRows(const CategoryCounts& exact);
    Status takeHeadings(const Row& row);
    Status takeCounts(const Row& row, HandCategory category, const CategoryCounts& exact);
    Status passOver(const Row& row) const;
    bool holdsNumbers(const Row& row) const;
    static Failure faultAt(const Cell& cell, const QString& cause);

    QMap<qint64, Row> m_rows;
    qint64 m_labelColumn = 0;
    QChar m_thousandsMark;
    bool m_takesASum = false;
    Row m_headings;
    QMap<qint64, Tally> m_groups;
};

} // namespace parlor
