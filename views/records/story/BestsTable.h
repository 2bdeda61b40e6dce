#pragma once

#include "models/records/GameStory.h"

#include <QWidget>

class QLabel;
class QStandardItemModel;
class QTableView;

namespace parlor {

/// The gold star that marks a best.
QIcon starIcon();

/// Personal bests, a column for each player; of two, the better has a star. While there are none, a line says so.
class BestsTable : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString player;
        QList<PersonalBest> bests;
    };

    BestsTable(const QString& name, const QString& emptyText);

    void setColumns(const QList<Column>& columns);

private:
    void addRow(const PersonalBest& subject, const QList<Column>& columns);

    QStandardItemModel* m_model;
    QTableView* m_table;
    QLabel* m_empty;
};

} // namespace parlor
