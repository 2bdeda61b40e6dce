#include "views/records/RecordsPanel.h"

#include "models/common/SafeSave.h"
#include "views/common/Dialogs.h"
#include "views/common/Page.h"
#include "views/common/controls/Columns.h"
#include "views/common/controls/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace parlor {

RecordsPanel::RecordsPanel(const QString& name, const QString& title, RecordsTable* model, const QString& emptyText)
    : Panel(title),
      m_model(model),
      m_sorted(new QSortFilterProxyModel(this)),
      m_table(makeTable(name, title, m_sorted)),
      m_empty(makeLabel(emptyText, Tone::Quiet)) {
    model->setParent(this);
    m_sorted->setSourceModel(model);
    m_sorted->setSortRole(Qt::UserRole);
    m_sorted->setSortLocaleAware(true);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->installEventFilter(this);
    m_table->viewport()->installEventFilter(this);
    // The titles and a row, so that three tables fit the smallest window.
    m_table->setMinimumHeight(3 * textUnit() + 6);
    m_table->hide();
    m_empty->setObjectName(name + "Empty");
    m_empty->setAlignment(Qt::AlignCenter);
    body()->setSpacing(6);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_empty, 1);
}

RecordsPanel* RecordsPanel::ofStandings(Records& records, RecordKind kind, const QString& title,
                                        QList<RecordsColumn<Standing>> columns, const QString& emptyText) {
    columns.prepend({tr("Player"), [](const Standing& standing) { return standing.player.shown(); }});
    auto* model = new RecordsModel<Standing>([&records, kind] { return records.standings(kind); }, columns);
    return new RecordsPanel(kind.key() + "Standings", title, model, emptyText);
}

void RecordsPanel::refresh() {
    m_model->refresh();
    m_table->setHidden(m_model->rowCount() == 0);
    m_empty->setHidden(m_model->rowCount() > 0);
    fitTable();
}

void RecordsPanel::addCommand(const QString& name, const QString& text, bool onRows,
                              const std::function<void(int row)>& act) {
    QAction* action = makeAction(name, text, {}, this);
    connect(action, &QAction::triggered, this, [this, act] {
        act(m_sorted->mapToSource(m_sorted->index(std::max(0, m_table->currentIndex().row()), 0)).row());
    });
    connect(m_model, &RecordsTable::modelReset, action,
            [this, action] { action->setEnabled(m_model->rowCount() > 0); });
    if (onRows)
        connect(m_table, &QTableView::activated, action, &QAction::trigger);
    addTitleWidget(fitToTitleLine(makeButton(action)));
}

void RecordsPanel::offerExport(Page& page) {
    const auto save = [this, &page](const QString& path) {
        QList<int> rows;
        for (int row = 0; row < m_sorted->rowCount(); ++row)
            rows.append(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
        if (const Status saved = SafeSave::save(path, m_model->toCsv(rows)))
            page.showNotice(tr("The table is saved in %1.").arg(QDir::toNativeSeparators(path)));
        else
            page.showError(saved.error());
    };
    addCommand(m_table->objectName() + "Csv", tr("Save as CSV…"), false, [this, save](int /*row*/) {
        chooseFileToSave(this, tr("Save the table"), "records.csv", tr("CSV files (*.csv)"), save);
    });
}

bool RecordsPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_table->viewport() && event->type() == QEvent::Resize)
        fitTable();
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
        return Panel::eventFilter(watched, event);
    sortByCurrentColumn();
    return true;
}

/// The keyboard's way to do what a click on a title does.
void RecordsPanel::sortByCurrentColumn() {
    const int column = std::max(0, m_table->currentIndex().column());
    const bool reverses = m_sorted->sortColumn() == column && m_sorted->sortOrder() == Qt::AscendingOrder;
    m_table->sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void RecordsPanel::fitTable() {
    QList<int> contents;
    for (int column = 0; column < m_model->columnCount(); ++column)
        contents.append(static_cast<QAbstractItemView*>(m_table)->sizeHintForColumn(column));
    fitColumns(*m_table, contents);
}

} // namespace parlor
