#pragma once

#include <QList>

class QAbstractItemModel;
class QAction;
class QPushButton;
class QTableView;
class QWidget;

/// Small pieces that poker's pages share.
namespace parlor {

/// A button that opens a menu; a null action stands for a separator.
QPushButton* makeMenuButton(const QString& name, const QString& text, const QList<QAction*>& actions);
/// Shares the table's height among its rows, which scroll only when they would be lower than their text.
void stretchRows(QTableView& table);
/// An Edit menu command that copies all of a PokerItemModel, or of a proxy for one.
QAction* makeCopyTableAction(const QString& name, const QAbstractItemModel& model, QWidget* parent);

} // namespace parlor
