#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/files/TreeFormat.h"
#include "models/questions/history/TreeVersion.h"

#include <QAbstractListModel>

namespace parlor {

/// The earlier versions of the person's own tree, a row each, and a look into one of them.
class TreeVersionsModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The versions are compared with `openTree`.
    TreeVersionsModel(QList<TreeVersion> versions, QuestionTree openTree, QObject* parent = nullptr);

    const TreeVersion& version(int row) const { return m_versions[row]; }
    /// "Today, 14:05:09", in the person's language.
    static QString timeText(const TreeVersion& version);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    /// Reads the version; looked() or failed() follows, unless another row is asked for first.
    void lookInto(int row);

signals:
    /// `difference` says in a sentence or two what sets the version apart from the open tree.
    void looked(const parlor::QuestionTree& tree, const QString& difference);
    void failed(const QString& message);

private:
    static QString describeDifference(const QuestionTree& version, const QuestionTree& openTree);

    QList<TreeVersion> m_versions;
    QuestionTree m_openTree;
    BackgroundJob m_reader{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor
