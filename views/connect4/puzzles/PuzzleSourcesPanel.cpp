#include "views/connect4/puzzles/PuzzleSourcesPanel.h"

#include "views/common/controls/Controls.h"
#include "views/connect4/puzzles/PuzzleTexts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

namespace parlor {

PuzzleSourcesPanel::PuzzleSourcesPanel(PuzzleTrainer& trainer, QWidget* parent)
    : Panel(tr("Puzzles and lessons"), parent),
      m_trainer(trainer),
      m_sources{{PuzzleSource::Kind::Practice}, {PuzzleSource::Kind::Daily}, {PuzzleSource::Kind::Mistakes}},
      m_table(makeTable("puzzleSources", tr("Puzzles and lessons"), &m_rows)) {
    for (int lesson = 0; lesson < PuzzleLesson::count; ++lesson)
        m_sources.append({PuzzleSource::Kind::Lesson, lesson});
    for (const PuzzleSource source : std::as_const(m_sources)) {
        auto* progress = new QStandardItem;
        progress->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_rows.appendRow({new QStandardItem(PuzzleTexts::title(source)), progress});
    }
    m_rows.setHorizontalHeaderLabels({tr("Puzzles and lessons"), tr("Progress")});
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_table->setFixedHeight(m_rows.rowCount() * m_table->verticalHeader()->defaultSectionSize());
    body()->addWidget(m_table);
    refresh();

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && m_sources[row.row()] != m_trainer.source())
            m_trainer.choose(m_sources[row.row()]);
    });
    connect(m_table, &QTableView::clicked, this, &PuzzleSourcesPanel::settled);
    connect(m_table, &QTableView::activated, this, &PuzzleSourcesPanel::settled);
    connect(&trainer, &PuzzleTrainer::progressChanged, this, &PuzzleSourcesPanel::refresh);
    connect(&trainer.play(), &PuzzlePlay::stageChanged, this, &PuzzleSourcesPanel::refresh);
}

/// The day may have changed.
void PuzzleSourcesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PuzzleSourcesPanel::refresh() {
    for (int row = 0; row < m_sources.size(); ++row)
        m_rows.item(row, 1)->setText(progressIn(m_sources[row]));
    if (const int row = static_cast<int>(m_sources.indexOf(m_trainer.source())); row != m_table->currentIndex().row())
        m_table->selectionModel()->setCurrentIndex(m_rows.index(row, 0),
                                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QString PuzzleSourcesPanel::progressIn(PuzzleSource source) const {
    const PuzzleStanding standing = m_trainer.standing();
    if (source.kind == PuzzleSource::Kind::Practice)
        return QString::number(standing.rating);
    if (source.kind == PuzzleSource::Kind::Mistakes)
        return tr("%n due", nullptr, static_cast<int>(m_trainer.dueMistakes().size()));
    if (source.kind == PuzzleSource::Kind::Daily) {
        const int days = standing.streakOn(m_trainer.today());
        const QString streak = days > 0 ? tr("%n day(s)", nullptr, days) : tr("new");
        return standing.lastDaily == m_trainer.today() ? "✓ " + streak : streak;
    }
    const PuzzleLesson lesson = PuzzleLesson::at(source.lesson);
    const int solved = standing.lessonSteps.value(lesson.key);
    if (solved >= lesson.steps.size())
        return QStringLiteral("✓");
    return QLocale().toString(solved) + '/' + QLocale().toString(lesson.steps.size());
}

} // namespace parlor
