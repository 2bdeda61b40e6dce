#pragma once

#include "models/questions/workshop/ShallowTree.h"
#include "models/questions/workshop/table/TableColumn.h"

namespace parlor {

/// Something that a table's author should know, in a sentence.
struct TableRemark {
    enum class Kind {
        Fault, ///< no tree can be built
        Doubt,
        Alike,
        Note
    };

    Kind kind = Kind::Note;
    QString text;
    int row = -1; ///< with `column`, the cell to look at, if there is one
    int column = -1;
};

/// How a table was understood, and the tree that it gives.
struct TableTree {
    /// The most things times questions.
    static constexpr qint64 maxReplies = 1'000'000'000;

    TableLayout layout;
    std::vector<TableColumn> columns;
    int questionCount = 0;
    /// The gravest first.
    QList<TableRemark> remarks;
    /// Nothing after a fault, or a request to stop.
    std::optional<BuiltTree> built;

    static TableTree of(const Sheet& sheet, const TableChoices& choices, JobControl& control);
};

} // namespace parlor
