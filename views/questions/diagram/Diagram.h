#pragma once

#include "models/questions/diagram/TreeLayout.h"
#include "views/common/print/Picture.h"
#include "views/questions/diagram/TextBlock.h"

#include <QSet>

namespace parlor {

/// What the screen shows over the tree itself.
struct DiagramMarks {
    NodeId current = noNode;
    bool hasFocus = false;
    NodeId held = noNode;
    NodeId dropTarget = noNode;
    /// The path to this node is lit.
    NodeId lit = noNode;
};

/// The open part of a branch as boxes and edges, laid out once and painted on the screen and on paper alike. It keeps
/// its own copy of the tree, so an edit leaves it out of date but whole.
class Diagram {
    Q_DECLARE_TR_FUNCTIONS(Diagram)

public:
    /// The screen has handles to fold with, and cuts long texts sooner, since a tooltip has the rest.
    enum class Medium { Screen, Paper };
    struct Look {
        TreeDirection direction;
        Medium medium;
        qreal boxWidth = 1; ///< times the usual
    };
    using IsOpen = std::function<bool(NodeId)>;

    Diagram(const QuestionTree& tree, NodeId top, const IsOpen& isOpen, const Look& look);

    const TreeLayout& layout() const { return m_layout; }
    /// noNode between the boxes.
    NodeId nodeAt(const QPointF& point) const;
    /// Where a click folds or opens a question.
    QRectF handleOf(const TreeLayout::Place& place) const;

    /// Paints what touches `exposed`, which is in the layout's coordinates.
    void paint(QPainter& painter, const QRectF& exposed, const Theme& theme, const DiagramMarks& marks = {}) const;
    /// All of it, with a border.
    Picture picture(const QString& title) const;

private:
    struct Brushwork;

    const TextBlock& blockOf(const QuestionNode& node, bool isFolded) const;
    QSizeF sizeOf(NodeId id, bool isFolded) const;
    qreal levelGap() const;
    std::array<QPointF, 4> edgeTo(const TreeLayout::Place& place) const;
    QSet<NodeId> pathTo(NodeId id) const;
    void paintEdge(const Brushwork& work, const TreeLayout::Place& place) const;
    void paintBox(const Brushwork& work, const TreeLayout::Place& place) const;
    void paintWords(const Brushwork& work, const TreeLayout::Place& place) const;
    void paintHandle(const Brushwork& work, const TreeLayout::Place& place) const;
    void paintFromAfar(const Brushwork& work, const QRectF& exposed) const;

    QuestionTree m_tree;
    TreeDirection m_direction;
    Medium m_medium;
    TextBlock m_questions;
    TextBlock m_folded;
    TextBlock m_answers;
    TextBlock m_small;
    std::array<QString, 2> m_sideWords; ///< no, yes
    qreal m_sideWordWidth;
    qreal m_countWidth;
    TreeLayout m_layout;
};

} // namespace parlor
