#pragma once

#include "models/questions/tree/QuestionTree.h"
#include "models/questions/workshop/Traits.h"

#include <QAbstractTableModel>

namespace parlor {

/// A small branch's replies, with a question a row and an answer a column. The person fills in those that the branch
/// does not tell.
class ReplyGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int maxAnswers = 60;

    /// The largest branch that holds the node and has at most maxAnswers; the node itself if it has more.
    static NodeId branchAround(const QuestionTree& tree, NodeId id);

    ReplyGridModel(const QuestionTree& tree, NodeId top, QObject* parent = nullptr);

    const Traits& traits() const { return m_traits; }
    Traits::Cell replyAt(const QModelIndex& index) const { return m_traits.at(index.column(), index.row()); }
    /// Whether the branch leaves the reply to the person.
    bool isOpen(const QModelIndex& index) const;
    /// Row by row; the first cell of all if none is open.
    QModelIndex firstOpen() const;
    /// Does nothing to a cell that is not open.
    void setReply(const QModelIndex& index, Traits::Cell reply);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    Traits m_told;
    Traits m_traits;
};

} // namespace parlor
