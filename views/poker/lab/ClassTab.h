#pragma once

#include "views/poker/odds/LabTab.h"

class QComboBox;

namespace parlor {

class BarChart;
class ClassTallies;
class DealStudy;
class GroupSharesModel;
class Panel;
class ProbabilityLab;
class SharesPanel;
class StatisticsModel;
class TallyTable;

/// Takes the groups' tallies from real cards, and charts each and their total against the exact values.
class ClassTab : public LabTab {
    Q_OBJECT

public:
    explicit ClassTab(ProbabilityLab& lab);

    /// Adds a file's groups to those that there are.
    void open(const QString& path);

    Header header() const override;
    void runMainCommand() override;
    LabReport report() const override;
    QList<QAction*> commands(Page::Menu menu) const override;
    bool canHideExactValues() const override { return true; }

private:
    void layOut();
    void connectCommands();
    void save();
    void renameGroup();
    void removeGroup();
    void showTallies();
    QString caption() const;
    QString verdict() const;

    ClassTallies& m_tallies;
    DealStudy& m_study;
    StatisticsModel* m_totalModel;
    GroupSharesModel* m_groupsModel;
    QComboBox* m_cards;
    TallyTable* m_table;
    QLabel* m_message;
    SharesPanel* m_shares;
    BarChart* m_groups;
    Panel* m_groupsPanel;
    QAction* m_open;
    QAction* m_save;
    QAction* m_paste;
    QAction* m_rename;
    QAction* m_remove;
    QAction* m_clear;
};

} // namespace parlor
