#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/workshop/table/TableTree.h"

#include <QAbstractTableModel>

namespace parlor {

/// A table that can be corrected, with how each cell is understood. It builds the tree again after every change, and
/// always has an empty row and column to type into.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class State { Empty, Reading, Building, Faulty, Built };
    enum class Part { Skipped, Question, Name, Reply };
    enum Role { PartRole = Qt::UserRole, HasRemarkRole };

    /// No more remarks than this are shown.
    static constexpr int mostRemarks = 1000;

    SheetModel() = default;

    State state() const { return m_state; }
    /// While the state is Building, this is from before the last change.
    const TableTree& table() const { return m_table; }
    const Sheet& sheet() const { return m_sheet; }
    const TableChoices& choices() const { return m_choices; }
    /// Whether cells were changed since the table came in or was saved.
    bool isCorrected() const { return m_edits != m_savedEdits; }
    const BackgroundJob& job() const { return m_job; }

    /// A failure leaves the table as it was.
    void openFile(const QString& path);
    void openText(const QString& text);
    void choose(const TableChoices& choices);
    /// Leaves it out, or takes it in again.
    void toggleRow(int row);
    void toggleColumn(int column);
    void save(const QString& path);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void stateChanged();
    void saved(const QString& path);
    void failed(const QString& message);

private:
    using Reading = std::function<Result<Sheet>(JobControl&)>;

    void open(const Reading& read);
    void build();
    void adopt(TableTree table);
    void setState(State state);
    State stateAtRest() const;
    Part partOf(int row, int column) const;
    QString useOf(int column) const;

    Sheet m_sheet;
    TableChoices m_choices;
    TableTree m_table;
    QHash<std::pair<int, int>, QString> m_remarks;
    State m_state = State::Empty;
    int m_edits = 0;
    int m_savedEdits = 0;
    BackgroundJob m_saver{[this](const QString& reason) { emit failed(reason); }};
    BackgroundJob m_job{[this](const QString& reason) {
        adopt({});
        emit failed(reason);
    }};
};

} // namespace parlor
