#pragma once

#include "models/questions/workshop/table/SheetModel.h"

#include <QTableView>

namespace parlor {

/// A table's cells, with the keys of a spreadsheet. Questions and names are bold, and what is not used is quiet.
class SheetView : public QTableView {
    Q_OBJECT

public:
    explicit SheetView(SheetModel& sheet);

    /// Hands in what is typed but not yet entered.
    void finishTyping();

signals:
    /// The clipboard holds more than a cell.
    void tablePasted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void fitColumnsInSight();

    SheetModel& m_sheet;
};

} // namespace parlor
