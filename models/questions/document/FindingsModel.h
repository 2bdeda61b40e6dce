#pragma once

#include "models/questions/tree/CheckUp.h"

#include <QAbstractListModel>

namespace parlor {

/// A flat list of nodes: the results of a search, or one kind of the check-up's findings. It hands its rows out as the
/// view scrolls, so a million of them cost no more than a screenful.
class FindingsModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        NodeRole = Qt::UserRole,
        IsQuestionRole,
        WhereRole,  ///< the question above and the reply that leads here
        RemarkRole, ///< the finding's number, in words
    };
    enum class Remark {
        None,
        Times,
        Depth,
        Answers,
        PlacesLeft,
        NewText, ///< takes the place of WhereRole's text
    };

    using QAbstractListModel::QAbstractListModel;

    /// `tree` is the one in which they were found; Remark::NewText is read from `changed`.
    void setFindings(QuestionTree tree, std::vector<Finding> findings, Remark remark,
                     QuestionTree changed = QuestionTree());
    void clear() { setFindings(QuestionTree(), {}, Remark::None); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    int total() const { return static_cast<int>(m_findings.size()); }
    QString whereText(NodeId id) const;
    QString remarkText(int number) const;

    QuestionTree m_tree;
    QuestionTree m_changed;
    std::vector<Finding> m_findings;
    Remark m_remark = Remark::None;
    int m_rows = 0;
};

} // namespace parlor
