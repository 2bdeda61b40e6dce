#pragma once

#include "models/questions/workshop/Traits.h"
#include "models/questions/workshop/table/TableLayout.h"

namespace parlor {

/// The questions that a column of a table gives, and each cell's reply to them.
class TableColumn {
public:
    enum class Use {
        Empty,
        Names,
        YesOrNo,
        Values, ///< a question for each
        RowNumbers,
        TooManyValues,
        LeftOut
    };

    static constexpr int maxValues = 1'000;

    /// A column that gives no question.
    explicit TableColumn(Use use = Use::Empty) : m_use(use) {}
    TableColumn(const Sheet& sheet, const TableLayout& layout, int column);

    Use use() const { return m_use; }
    const QStringList& questions() const { return m_questions; }
    /// What a cell with that code replies to one of them.
    Traits::Cell reply(int code, int question) const {
        const int asked = code < std::ssize(m_yesTo) ? m_yesTo[code] : unknown;
        if (asked == unknown)
            return Traits::Cell::Unknown;
        return asked == question ? Traits::Cell::Yes : Traits::Cell::No;
    }
    /// In a column of values that is mostly yes and no, the first row that is neither: perhaps a slip. Else -1.
    int strayRow() const { return m_strayRow; }

private:
    static constexpr int unknown = -1;
    static constexpr int none = -2;

    void askForEachValue(const QString& heading, const QStringList& texts, const std::vector<int>& counts);

    Use m_use = Use::Empty;
    QStringList m_questions;
    std::vector<int> m_yesTo; ///< by code, the question to which the cell says yes
    int m_strayRow = -1;
};

} // namespace parlor
