#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/workshop/gather/TreeMerge.h"

#include <QAbstractTableModel>

namespace parlor {

/// Merges files into a tree in the background, with a row for what each one adds. A file that cannot be read is left
/// out, and its row says why.
class MergeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { FileColumn, CountColumn, DetailColumn, ColumnCount };
    enum Role { HasFaultRole = Qt::UserRole };

    /// A tree that is still the one answer of a new tree gives way to the first file.
    MergeModel(const QuestionTree& tree, const QStringList& paths);

    const BackgroundJob& job() const { return m_job; }
    /// Nothing until the files are read, or if none could be.
    const std::optional<MergedTree>& merged() const { return m_merged; }
    int addedAnswers() const;
    int leftOutAnswers() const;
    int refusedFiles() const;

    const QList<MergeGap>& gaps() const { return m_gaps; }
    QString fileOf(const MergeGap& gap) const;
    Parting parting(int gap) const { return m_partings.value(gap); }
    void setParting(int gap, const Parting& parting);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The files are read, and gaps() is known.
    void read();
    /// merged() fits the partings as they are.
    void mergedChanged();
    void failed(const QString& message);

private:
    struct File {
        QString name;
        QString remark;  ///< why it was refused, or what its reader skipped
        int source = -1; ///< among the merged trees; -1 if it was refused
    };
    struct Outcome;

    static Outcome readAll(const QuestionTree& tree, const QStringList& paths, JobControl& control);
    int countOf(QStringList MergedTree::Share::* answers) const;
    QString detailOf(const File& file) const;

    QList<File> m_files;
    std::shared_ptr<const TreeMerge> m_merge;
    QList<MergeGap> m_gaps;
    QList<Parting> m_partings;
    std::optional<MergedTree> m_merged;
    BackgroundJob m_job{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor
