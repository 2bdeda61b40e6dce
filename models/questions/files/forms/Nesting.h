#pragma once

#include "models/questions/files/forms/Forms.h"

#include <vector>

namespace parlor {

/// A piece of a nested file: a JSON or YAML value, an XML element or attribute, or a line of an outline.
struct NestedItem {
    enum class Kind {
        Part,     ///< may be a node
        Field,    ///< a named value: a property of what holds it, unless the name is a side's
        Question, ///< a part that must have sides
    };

    Kind kind = Kind::Part;
    QString name;
    QString text;
    qint64 line = 1;
    bool isNumber = false; ///< it is a node's text only where the node has no other
    int firstChild = -1;
    int next = -1;

    /// For formats whose values have no type: sets the text, unless it is "true" or "false".
    NestedItem& withPlainValue(const QString& value);
};

/// The items of a nested file, and the one rule that makes a tree of them; docs/manual/tree-files.md states it.
class Nesting {
public:
    explicit Nesting(const Reading& reading);

    /// Begins an item inside the one that is open. Refused once the reading is cancelled or the file too large.
    Status open(NestedItem item);
    NestedItem& innermost() { return m_items[m_open.back().item]; }
    /// Ends the innermost item. One that holds nothing is as good as absent.
    void close();
    /// open(), then close().
    Status add(NestedItem item);

    /// Once all items are closed.
    Result<ParsedTree> tree() const;

private:
    struct OpenItem {
        int item = 0;
        int lastChild = -1;
    };

    const Reading& m_reading;
    std::vector<NestedItem> m_items; ///< the first stands for the file
    std::vector<OpenItem> m_open;
};

} // namespace parlor
