#pragma once

#include <QTableView>

namespace parlor {

/// A sheet to type a ClassTallies into, as in a spreadsheet: typing replaces a cell, Enter goes down, Delete empties
/// it.
class TallyTable : public QTableView {
    Q_OBJECT

public:
    explicit TallyTable(QAbstractItemModel* tallies, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    bool viewportEvent(QEvent* event) override;

private:
    void goToNextCell();
    void fit();
};

} // namespace parlor
