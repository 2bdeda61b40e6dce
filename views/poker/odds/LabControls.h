#pragma once

#include <QList>

#include <functional>

class QAction;
class QBoxLayout;
class QComboBox;
class QTableView;
class QWidget;

/// Small pieces that the tabs of the odds page share.
namespace parlor {

class DealStudy;
class ProbabilityLab;

/// Adds `field` to `row` under that name, and returns the label that stands before it.
QWidget* addLabelledField(QBoxLayout& row, QWidget* field, const QString& name, const QString& label);
/// "5 cards" and "7 cards", with the numbers as their data.
QComboBox* makeCardsBox(const QString& name, int cardsPerHand);
/// A field for a number, which offers some.
QComboBox* makeCountBox(const QList<qint64>& offered, qint64 shown);
/// Follows and sets the lab's subject.
QComboBox* makeSubjectBox(const QString& name, ProbabilityLab& lab);
/// A command for each number of hands, whose button reads "+100". They are named `name` and that number, and have the
/// keys from 1 on.
QList<QAction*> makeMoreActions(const QString& name, const QList<int>& numbers, QWidget* parent,
                                const std::function<void(int hands)>& deal);
/// Keeps the table's current row on the study's category, and the other way round. The NumberRole of its first column
/// is the row's category.
void shareCategory(QTableView& table, DealStudy& study);

} // namespace parlor
