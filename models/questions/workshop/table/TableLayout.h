#pragma once

#include "models/questions/workshop/table/Sheet.h"

#include <QSet>

#include <optional>
#include <vector>

namespace parlor {

/// What a person has settled about a table. The rest is guessed.
struct TableChoices {
    std::optional<int> questionRow = {};
    std::optional<int> nameColumn = {};
    QSet<int> leftOutRows = {};
    QSet<int> leftOutColumns = {};
};

/// Where a table has its questions, its things and their names.
struct TableLayout {
    /// The questions are looked for among this many rows at the top.
    static constexpr int topRows = 30;

    int firstHeadingRow = -1;
    int questionRow = -1; ///< -1 if there is none
    int firstThingRow = 0;
    int nameColumn = -1;  ///< -1 if there is none
    int rivalColumn = -1; ///< another column that might as well hold the names
    std::vector<int> thingRows;

    static TableLayout of(const Sheet& sheet, const TableChoices& choices);

    /// The column's cell in the row of questions or, where that is empty, in another row of headings.
    QString heading(const Sheet& sheet, int column) const;
    /// How many things have each of the column's texts.
    std::vector<int> countTexts(const Sheet& sheet, int column) const;
};

} // namespace parlor
