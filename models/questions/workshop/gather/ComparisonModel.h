#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/workshop/gather/TreeComparison.h"

#include <QAbstractTableModel>

namespace parlor {

/// Compares a tree with a file in the background, and has a row for each line of their joint outline.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TextColumn, DifferenceColumn, ColumnCount };
    enum Role { MarkRole = Qt::UserRole, DepthRole };

    ComparisonModel(const QuestionTree& tree, const QString& path);

    const BackgroundJob& job() const { return m_job; }
    /// The differences, counted, in a sentence.
    QString summary() const;
    int greatestDepth() const { return m_greatestDepth; }
    /// The row where the next run of differences starts, going up or down from `row` and round the ends; -1 if there
    /// is none.
    int nextDifference(int row, bool downwards) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// `notice` is what the file's reader has to say, if anything.
    void compared(const QString& notice);
    void failed(const QString& message);

private:
    static QString textOf(const TreeComparison::Line& line);
    static QString differenceOf(const TreeComparison::Line& line);

    TreeComparison m_comparison;
    int m_greatestDepth = 0;
    BackgroundJob m_job{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor
