#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QHash>
#include <QRectF>

#include <functional>

namespace parlor {

enum class TreeDirection { LeftToRight, TopDown };

/// Gives each node on show a box: a level to a row or column, each question midway between its two sides, yes first,
/// and neighbouring branches as close as their outlines allow (after Reingold and Tilford). Time grows with the nodes
/// on show, whatever lies folded below them.
class TreeLayout {
public:
    static constexpr int none = -1;

    struct Place {
        NodeId node = noNode;
        int parent = none; ///< like `yes`, an index into places()
        int yes = none;    ///< none unless it is an open question; its no side is the next place
        int level = 0;
        QRectF box{};
    };

    struct Rules {
        TreeDirection direction = TreeDirection::LeftToRight;
        qreal levelGap = 0;
        qreal neighbourGap = 0;
        /// Asked of questions only.
        std::function<bool(NodeId)> isOpen;
        std::function<QSizeF(NodeId, bool isFolded)> sizeOf;
    };

    TreeLayout(const QuestionTree& tree, NodeId top, const Rules& rules);

    /// Level by level, and each level from its yes end to its no end.
    const std::vector<Place>& places() const { return m_places; }
    /// Null for a node that is not on show.
    const Place* find(NodeId id) const;
    /// The boxes fill a rectangle of this size, from the origin.
    QSizeF size() const { return m_size; }
    /// Where a level's boxes begin, along the direction.
    qreal levelStart(int level) const { return m_levelStarts[level]; }

private:
    std::vector<qreal> offsetsFromParents(qreal gap) const;

    std::vector<Place> m_places;
    QHash<NodeId, int> m_indexOf;
    std::vector<qreal> m_levelStarts;
    QSizeF m_size;
};

} // namespace parlor
