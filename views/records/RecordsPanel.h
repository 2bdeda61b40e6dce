#pragma once

#include "models/records/RecordsModel.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QSortFilterProxyModel;
class QTableView;

namespace parlor {

class Page;

/// One sortable table of records on a card, or a line that says how to begin while it is empty.
class RecordsPanel : public Panel {
    Q_OBJECT

public:
    /// Takes over the model.
    RecordsPanel(const QString& name, const QString& title, RecordsTable* model, const QString& emptyText);

    /// A game's standings: the player's name, then `columns`.
    static RecordsPanel* ofStandings(Records& records, RecordKind kind, const QString& title,
                                     QList<RecordsColumn<Standing>> columns, const QString& emptyText);

    void refresh();
    /// A button in the title line, enabled while there are rows. `act` gets the model's row that is selected, or the
    /// first. With `onRows`, Enter and a double click on a row press it too.
    void addCommand(const QString& name, const QString& text, bool onRows, const std::function<void(int row)>& act);
    /// A button that saves the table as CSV, in the order shown. `page` tells how that went.
    void offerExport(Page& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void sortByCurrentColumn();
    void fitTable();

    RecordsTable* m_model;
    QSortFilterProxyModel* m_sorted;
    QTableView* m_table;
    QLabel* m_empty;
};

/// What a game shows on the Records page, from the top down: its chart, if it has one, then its tables.
struct RecordsTab {
    QList<RecordsPanel*> panels;
    QWidget* chart = nullptr;
};

} // namespace parlor
