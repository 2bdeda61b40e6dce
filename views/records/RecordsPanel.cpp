#include "views/records/RecordsPanel.h"

#include "models/records/RecordsModel.h"
#include "views/common/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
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
    m_table->viewport()->installEventFilter(this);
    m_empty->setObjectName(name + "Empty");
    m_empty->setAlignment(Qt::AlignCenter);
    body()->setSpacing(6);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_empty, 1);
}

void RecordsPanel::refresh() {
    m_model->refresh();
    m_table->setHidden(m_model->rowCount() == 0);
    m_empty->setHidden(m_model->rowCount() > 0);
    fitColumns();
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
    addTitleWidget(makeButton(action));
}

bool RecordsPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitColumns();
    return Panel::eventFilter(watched, event);
}

/// Each column gets what it needs and an equal share of the rest; QHeaderView offers only one or the other.
void RecordsPanel::fitColumns() {
    QHeaderView* header = m_table->horizontalHeader();
    QList<int> widths;
    int spare = m_table->viewport()->width();
    for (int column = 0; column < header->count(); ++column) {
        const int forTitle = header->fontMetrics().horizontalAdvance(
                                 m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                             16;
        spare -= widths.emplace_back(
            std::max(forTitle, static_cast<QAbstractItemView*>(m_table)->sizeHintForColumn(column)));
    }
    for (int column = 0; column < header->count(); ++column)
        header->resizeSection(column, widths[column] + std::max(0, spare / header->count()));
}

} // namespace parlor
