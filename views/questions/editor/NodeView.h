#pragma once

#include "models/questions/QuestionNode.h"

class QWidget;

namespace parlor {

/// What the node actions need of a view of the tree. The current node is not among it: views share one selection.
class NodeView {
public:
    virtual ~NodeView() = default;

    virtual QWidget& widget() = 0;
    /// Opens a field on the current node, whose text is short enough for one.
    virtual void editText(NodeId id) = 0;
    virtual void expandBelow(NodeId id) = 0;
    virtual void collapseBelow(NodeId id) = 0;
};

} // namespace parlor
