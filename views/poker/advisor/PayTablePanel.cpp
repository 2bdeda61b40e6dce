#include "views/poker/advisor/PayTablePanel.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/draw/PayTableModel.h"
#include "views/common/controls/Controls.h"
#include "views/poker/PokerControls.h"
#include "views/poker/advisor/AdvisorDelegates.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace parlor {

PayTablePanel::PayTablePanel(DrawAdvisor& advisor, QWidget* parent)
    : Panel({}, parent),
      m_advisor(advisor),
      m_chooser(fitToTitleLine(makeMenuButton("choosePayTable", {}, makeUsualTableActions()))) {
    m_chooser->setAccessibleName(tr("Choose a usual pay table"));
    m_chooser->setFixedWidth(fontMetrics().horizontalAdvance("00/00") + 20);
    addTitleWidget(m_chooser);

    QTableView* table = makeTable("payTable", tr("Pay table and chances"), new PayTableModel(advisor, this));
    stretchRows(*table);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table->setItemDelegateForColumn(PayTableModel::Pays, new PayDelegate(table));
    table->setItemDelegateForColumn(PayTableModel::Chance, new ChanceBarDelegate(table));
    table->horizontalHeader()->setSectionResizeMode(PayTableModel::Hand, QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(PayTableModel::Pays, QHeaderView::Fixed);
    table->setColumnWidth(PayTableModel::Pays, table->fontMetrics().horizontalAdvance("100,000") + 14);
    table->setCurrentIndex(table->model()->index(0, PayTableModel::Pays));
    body()->setContentsMargins(16, 10, 16, 10);
    body()->setSpacing(0);
    body()->addWidget(table);

    connect(table, &QTableView::clicked, table, [table](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            table->edit(index);
    });
    connect(&advisor, &DrawAdvisor::paybackChanged, this, &PayTablePanel::showPayback);
    showPayback();
}

QList<QAction*> PayTablePanel::makeUsualTableActions() {
    QList<QAction*> actions;
    const VideoPoker& game = m_advisor.game();
    for (const QString& name : game.usualTables) {
        const PayTable table = *PayTable::fromName(name, game);
        QStringList pays;
        for (const int place : game.namingPlaces)
            pays.append(tr("%1 pays %2").arg(game.finalHands[place].name(), QString::number(table.pay(place))));
        const QString text = name + QStringLiteral(" · ") + pays.join(QStringLiteral(" · "));
        actions.append(makeAction("payTable" + name, text, {}, this));
        connect(actions.back(), &QAction::triggered, this, [this, table] { m_advisor.setPayTable(table); });
    }
    return actions;
}

void PayTablePanel::showPayback() {
    const QString name = m_advisor.payTable().name();
    m_chooser->setText(name.count(u'/') < m_advisor.game().namingPlaces.size() ? name : "…");
    const std::optional<double> payback = m_advisor.payback();
    const QString share = payback ? PokerNumbers::percent(*payback, 4) : "…";
    const bool isWide = width() > 24 * textUnit();
    setTitle(isWide ? tr("Perfect play returns %1").arg(share) : tr("Returns %1").arg(share));
}

} // namespace parlor
