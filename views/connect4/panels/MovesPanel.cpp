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

MovesPanel::MovesPanel(Connect4Game& game, const GameAnalysis& analysis, QWidget* parent)
    : Panel(tr("Moves"), parent),
      m_game(game),
      m_analysis(analysis),
      m_moves(game, analysis),
      m_table(makeTable("moves", tr("Moves"), &m_moves)),
      m_comment(makeLabel({}, Tone::Quiet)),
      m_first(makeAction("firstMove", tr("Go to the st&art"), Qt::Key_Home, this)),
      m_back(makeAction("previousMove", tr("One move &back"), Qt::Key_PageUp, this)),
      m_forward(makeAction("nextMove", tr("One move &forward"), Qt::Key_PageDown, this)),
      m_last(makeAction("lastMove", tr("Go to the &end"), Qt::Key_End, this)),
      m_nextMistake(makeAction("nextMistake", tr("Next &mistake"), Qt::Key_M, this)),
      m_retry(makeAction("retry", tr("&Try that move again"), Qt::Key_T, this)),
      m_playOn(makeAction("playOn", tr("Play &on from here"), Qt::Key_O, this)),
      m_suggestions{{{m_retry, makeButton(m_retry)},
                     {m_nextMistake, makeButton(m_nextMistake)},
                     {m_playOn, makeButton(m_playOn)}}} {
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
    for (const auto& suggestion : m_suggestions)
        body()->addWidget(suggestion.second);
    connectCommands();
    connect(&game, &Connect4Game::turnChanged, this, &MovesPanel::refresh);
    connect(&analysis, &GameAnalysis::reviewChanged, this, &MovesPanel::refresh);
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
                    m_game.goTo(ply + 1);
            });
}

void MovesPanel::connectCommands() {
    connect(m_first, &QAction::triggered, this, [this] { m_game.goTo(0); });
    connect(m_back, &QAction::triggered, this, [this] { m_game.goTo(m_game.ply() - 1); });
    connect(m_forward, &QAction::triggered, this, [this] { m_game.goTo(m_game.ply() + 1); });
    connect(m_last, &QAction::triggered, this, [this] { m_game.goTo(m_game.line().length()); });
    connect(m_nextMistake, &QAction::triggered, this, [this] {
        const QList<int> mistakes = mistakePlies();
        const auto later = std::ranges::lower_bound(mistakes, m_game.ply());
        m_game.goTo((later != mistakes.end() ? *later : mistakes.value(0)) + 1);
    });
    connect(m_retry, &QAction::triggered, this, [this] {
        m_game.goTo(m_game.ply() - 1);
        emit playResumed();
    });
    connect(m_playOn, &QAction::triggered, this, [this] {
        m_game.playOn();
        emit playResumed();
    });
}

void MovesPanel::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const int shownMove = m_game.ply() - 1;
    const int numberWidth = fontMetrics().horizontalAdvance(QLocale().toString(std::max(10, m_moves.rowCount())));
    m_table->setColumnWidth(MoveListModel::NumberColumn, numberWidth + 16);
    const QList<int> mistakes = mistakePlies();
    const bool isMistake = mistakes.contains(shownMove);
    m_table->selectionModel()->setCurrentIndex(m_moves.indexOfPly(shownMove), QItemSelectionModel::ClearAndSelect);
    m_first->setEnabled(m_game.ply() > 0);
    m_back->setEnabled(m_game.ply() > 0);
    m_forward->setEnabled(m_game.isLookingBack());
    m_last->setEnabled(m_game.isLookingBack());
    m_nextMistake->setEnabled(!mistakes.isEmpty());
    m_retry->setEnabled(isMistake && m_game.player(m_game.line().stateAt(shownMove).mover).isHuman());
    m_playOn->setEnabled(m_game.isLookingBack());

    const bool isReviewing = m_game.isFinished() || m_game.isLookingBack();
    bool mayShow = isReviewing;
    for (const auto& [action, button] : m_suggestions) {
        const bool applies = action->isEnabled() && (action != m_nextMistake || m_game.isFinished());
        button->setHidden(!(mayShow && applies));
        mayShow = mayShow && !applies;
    }
    m_comment->setText(isMistake && isReviewing ? m_moves.comment(shownMove) : summary(mistakes));
    m_comment->setHidden(m_comment->text().isEmpty());
}

QString MovesPanel::summary(const QList<int>& mistakes) const {
    if (m_game.line().length() == 0)
        return tr("No moves yet.");
    if (!m_game.isFinished())
        return {};
    // The review works backwards from the end.
    if (!m_analysis.review(0) || !m_analysis.review(m_game.line().length() - 1))
        return tr("Reviewing the game…");
    return mistakes.isEmpty()
               ? tr("The review found no mistake.")
               : tr("Mistakes found: %1. The better move is in brackets.").arg(QLocale().toString(mistakes.size()));
}

QList<int> MovesPanel::mistakePlies() const {
    QList<int> plies;
    for (int ply = 0; ply < m_game.line().length(); ++ply) {
        if (const std::optional<MoveReview> review = m_analysis.review(ply); review && review->severity() > 0)
            plies.append(ply);
    }
    return plies;
}

} // namespace parlor
