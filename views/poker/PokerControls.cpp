#include "views/poker/PokerControls.h"

#include "models/poker/PokerItemModel.h"
#include "views/common/controls/Controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace parlor {

QPushButton* makeMenuButton(const QString& name, const QString& text, const QList<QAction*>& actions) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(new QMenu(button));
    for (QAction* action : actions) {
        if (action)
            button->menu()->addAction(action);
        else
            button->menu()->addSeparator();
    }
    return button;
}

void stretchRows(QTableView& table) {
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table.horizontalHeader()->setFont(scaledFont(table.font(), 0.93));
    table.setFont(scaledFont(table.font(), 0.93));
    table.verticalHeader()->setMinimumSectionSize(textUnit() - 1);
}

QAction* makeCopyTableAction(const QString& name, const QAbstractItemModel& model, QWidget* parent) {
    QAction* action =
        makeAction(name, QCoreApplication::translate("PokerControls", "&Copy table"), QKeySequence::Copy, parent);
    QObject::connect(action, &QAction::triggered, &model,
                     [&model] { QGuiApplication::clipboard()->setText(PokerItemModel::spreadsheetText(model)); });
    return action;
}

} // namespace parlor
