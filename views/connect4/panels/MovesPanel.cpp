#include "views/connect4/panels/MovesPanel.h"

#include "views/common/controls/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace parlor {

namespace {

/// Writes the numbers quietly and the mistakes in the warning colour.
class MoveListDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Theme& theme = Theme::of(option->palette);
        if (index.column() == MoveListModel::NumberColumn) {
            option->palette.setColor(QPalette::Text, theme.quietText);
        } else if (index.data(MoveListModel::SeverityRole).toInt() > 0) {
            option->font = strongFont(option->font);
            option->palette.setColor(QPalette::Text, theme.bad);
            option->palette.setColor(QPalette::HighlightedText, theme.bad);
        }
    }
};

} // namespace

MovesPanel::MovesPanel(const Connect4Game& game, const GameAnalysis& analysis, GameReview& review, QWidget* parent)
    : Panel(tr("Moves"), parent),
      m_game(game),
      m_analysis(analysis),
      m_review(review),
      m_moves(game, analysis),
      m_table(makeTable("moves", tr("Moves"), &m_moves)),
      m_comment(makeLabel({}, Tone::Quiet)),
      m_first(makeAction("firstMove", tr("Go to the st&art"), Qt::Key_Home, this)),
      m_back(makeAction("previousMove", tr("One move &back"), Qt::Key_PageUp, this)),
      m_forward(makeAction("nextMove", tr("One move &forward"), Qt::Key_PageDown, this)),
      m_last(makeAction("lastMove", tr("Go to the &end"), Qt::Key_End, this)),
      m_playOn(makeAction("playOn", tr("Play &on from here"), Qt::Key_O, this)),
      m_playOnButton(makeButton(m_playOn)) {
    for (QAction* step : {m_back, m_forward}) {
        const QString name = buttonText(*step);
        step->setIconText(step == m_back ? "‹" : "›");
        QPushButton* button = makeButton(step);
        button->setAccessibleName(name);
        button->setFlat(true);
        button->setFont(strongFont(font(), 1.3));
        button->setFixedSize(QSize(28, 24) * fontGrowth());
        addTitleWidget(button);
    }
    buildTable();
    m_comment->setObjectName("comment");
    body()->addWidget(m_table, 1);
    body()->addWidget(m_comment);
    body()->addWidget(m_playOnButton);
    connectCommands();
    connect(&game, &Connect4Game::turnChanged, this, &MovesPanel::refresh);
    connect(&analysis, &GameAnalysis::reviewChanged, this, &MovesPanel::refresh);
    connect(&review, &GameReview::stageChanged, this, &MovesPanel::refresh);
    refresh();
}

void MovesPanel::buildTable() {
    m_table->setItemDelegate(new MoveListDelegate(m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_table->setMinimumHeight(2 * m_table->verticalHeader()->defaultSectionSize());
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(MoveListModel::NumberColumn, QHeaderView::Fixed);
    header->setMinimumSectionSize(0);
    // The table gives up room to the comment below it.
    connect(
        m_table->verticalScrollBar(), &QScrollBar::rangeChanged, m_table,
        [this] { m_table->scrollTo(m_moves.indexOfPly(m_game.ply() - 1)); }, Qt::QueuedConnection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (const int ply = m_moves.plyAt(chosen.indexes().value(0)); ply >= 0 && !m_isRefreshing)
                    m_review.goTo(ply + 1);
            });
}

void MovesPanel::connectCommands() {
    connect(m_first, &QAction::triggered, this, [this] { m_review.goTo(0); });
    connect(m_back, &QAction::triggered, this, [this] { m_review.goTo(m_game.ply() - 1); });
    connect(m_forward, &QAction::triggered, this, [this] { m_review.goTo(m_game.ply() + 1); });
    connect(m_last, &QAction::triggered, this, [this] { m_review.goTo(m_game.line().length()); });
    connect(m_playOn, &QAction::triggered, this, [this] {
        m_review.playOn();
        emit playResumed();
    });
}

void MovesPanel::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const int shownMove = m_game.ply() - 1;
    const int numberWidth = fontMetrics().horizontalAdvance(QLocale().toString(std::max(10, m_moves.rowCount())));
    m_table->setColumnWidth(MoveListModel::NumberColumn, numberWidth + 16);
    m_table->selectionModel()->setCurrentIndex(m_moves.indexOfPly(shownMove), QItemSelectionModel::ClearAndSelect);
    m_first->setEnabled(m_game.ply() > 0);
    m_back->setEnabled(m_game.ply() > 0);
    m_forward->setEnabled(m_game.isLookingBack());
    m_last->setEnabled(m_game.isLookingBack());
    m_playOn->setEnabled(m_game.isLookingBack() || m_review.hasBoard());

    const bool looksBackAlone = m_game.isLookingBack() && !m_review.hasBoard();
    m_playOnButton->setHidden(!looksBackAlone);
    if (m_game.line().length() == 0)
        m_comment->setText(tr("No moves yet."));
    else
        m_comment->setText(looksBackAlone && m_analysis.mistake(shownMove) ? m_moves.comment(shownMove) : QString());
    m_comment->setHidden(m_comment->text().isEmpty());
}

} // namespace parlor
