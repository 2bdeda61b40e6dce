#pragma once

#include "models/questions/document/TreeEditor.h"

namespace parlor {

/// Grows a branch from texts that are typed in the order of the file, one undo step each. A question takes the place at
/// hand: what stood there goes to its no side, and a blank answer to its yes side. An answer takes the place's text.
class QuickEntry {
public:
    /// The text of an answer that is still to be typed.
    static QString blank() { return QStringLiteral("…"); }

    /// Begins at the blank answers below the node, if an earlier entry left any, else at the node.
    QuickEntry(TreeEditor& editor, NodeId start);

    bool isDone() const { return m_places.empty(); }
    /// Only until it is done.
    NodeId place() const { return m_places.back(); }
    int placesLeft() const { return static_cast<int>(m_places.size()); }
    /// A blank text will not do, nor an answer in the place of a whole branch.
    bool accepts(const QString& text) const;
    void enter(const QString& text);

    bool canGoBack() const { return !m_entered.empty(); }
    /// Undoes the last text, and returns it.
    QString back();

private:
    struct Entered {
        QString text;
        NodeId place = noNode;
        std::size_t otherPlaces = 0;
        int stepsBefore = 0;
    };

    TreeEditor& m_editor;
    std::vector<NodeId> m_places; ///< the next one last
    std::vector<Entered> m_entered;
};

} // namespace parlor
