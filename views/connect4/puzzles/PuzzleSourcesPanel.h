#pragma once

#include "models/connect4/puzzles/PuzzleTrainer.h"
#include "views/common/controls/Panel.h"

#include <QStandardItemModel>

class QTableView;

namespace parlor {

/// The list of where puzzles come from, each with how far the person has come there.
class PuzzleSourcesPanel : public Panel {
    Q_OBJECT

public:
    explicit PuzzleSourcesPanel(PuzzleTrainer& trainer, QWidget* parent = nullptr);

signals:
    /// The person has made their choice, so the board should have the keys.
    void settled();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QString progressIn(PuzzleSource source) const;

    PuzzleTrainer& m_trainer;
    QList<PuzzleSource> m_sources;
    QStandardItemModel m_rows;
    QTableView* m_table;
};

} // namespace parlor
