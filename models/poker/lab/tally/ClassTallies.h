#pragma once

#include "models/poker/lab/tally/Tally.h"
#include "models/poker/lab/tally/TallySheet.h"
#include "models/poker/odds/OddsSample.h"

#include <QAbstractTableModel>

namespace parlor {

/// The sheet as a table to type into: a row for each category, then the hands and the verdict; a column for each group,
/// and always an empty one for the next.
class ClassTallies : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Row { HandsRow = handCategoryCount, VerdictRow, RowCount };
    enum Column { Hand, Total, Expected, FirstGroup };
    /// Why a cell is not counted; empty if it is.
    static constexpr int faultRole = Qt::UserRole + 10;
    static constexpr int maxGroups = 200;
    /// Of a table to add: as many as are read with no wait.
    static constexpr qsizetype maxCells = 20'000;

    ClassTallies();

    const TallySheet& sheet() const { return m_sheet; }
    void setSheet(TallySheet sheet);
    void setCardsPerHand(int cards);
    void setExactValues(ExactValues exact);

    /// Adds them after the groups that there are, but for any that is there already. Returns how many were added.
    Result<int> add(const QList<Tally>& tallies);
    /// A table that names its categories is added; bare numbers fill the cells from `corner` on.
    Status paste(const QString& text, const QModelIndex& corner);
    void removeGroup(int column);

    /// The groups that have any count, each under a name.
    const QList<Tally>& tallies() const { return m_tallies; }
    const OddsSample& total() const { return m_total; }
    /// Of the first cell that is not counted, with its group and category.
    QString firstFault() const;
    /// A group to each row. A cell that is no count is written as it was typed.
    QByteArray csv() const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : RowCount; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    bool setHeaderData(int section, Qt::Orientation orientation, const QVariant& value, int role) override;

signals:
    void sheetChanged();

private:
    static Result<qint64> countIn(const QString& cell);
    /// A count is kept in bare digits, which read alike in every language.
    static QString tidied(const QString& cell);
    CategoryCounts countsOf(int column) const;
    QString nameOf(qsizetype group) const;
    QString textAt(int row, int column) const;
    void refresh();

    TallySheet m_sheet;
    ExactValues m_exactValues = ExactValues::Shown;
    QList<Tally> m_tallies;
    OddsSample m_total;
};

} // namespace parlor
