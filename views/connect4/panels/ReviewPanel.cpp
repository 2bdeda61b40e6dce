#include "views/connect4/panels/ReviewPanel.h"

#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/WrappingRow.h"
#include "views/connect4/panels/ReviewTexts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

ReviewPanel::ReviewPanel(const Connect4Game& game, const GameAnalysis& analysis, GameReview& review, QWidget* parent)
    : Panel({}, parent),
      m_game(game),
      m_analysis(analysis),
      m_review(review),
      m_text(makeLabel()),
      m_next(makeAction("nextMistake", tr("Next &mistake"), Qt::Key_M, this)),
      m_show(makeAction("showMe", tr("Show me"), Qt::Key_W, this)),
      m_retry(makeAction("retry", tr("&Try that move again"), Qt::Key_T, this)),
      m_close(makeAction("closeReview", tr("Close the review"), Qt::Key_Escape, this)),
      m_nextButton(makeButton(m_next)),
      m_showButton(makeButton(m_show)),
      m_retryButton(makeButton(m_retry)) {
    m_text->setObjectName("reason");
    m_text->setAlignment(Qt::AlignTop);
    m_retry->setIconText(tr("Try again"));
    auto* buttons = new WrappingRow;
    buttons->addWidget(m_showButton);
    buttons->addWidget(m_retryButton);
    body()->addWidget(m_text, 1);
    body()->addLayout(buttons);
    body()->addWidget(m_nextButton);

    connect(m_next, &QAction::triggered, &review, &GameReview::next);
    connect(m_show, &QAction::triggered, &review, &GameReview::show);
    connect(m_retry, &QAction::triggered, this, [this] {
        m_review.tryAgain();
        emit playResumed();
    });
    connect(m_close, &QAction::triggered, this, [this] { m_review.goTo(m_game.line().length()); });
    connect(&game, &Connect4Game::turnChanged, this, &ReviewPanel::refresh);
    connect(&analysis, &GameAnalysis::reviewChanged, this, &ReviewPanel::refresh);
    connect(&review, &GameReview::stageChanged, this, &ReviewPanel::refresh);
    refresh();
}

void ReviewPanel::setLeading(bool leads) {
    const bool hasMissed = m_review.stage() == GameReview::Stage::Tried && m_review.attemptsMistake();
    setPrimary(*m_retryButton, leads && hasMissed);
    setPrimary(*m_nextButton, leads && !hasMissed);
}

void ReviewPanel::refresh() {
    const bool isOpen = m_review.stage() != GameReview::Stage::Closed;
    m_next->setEnabled(m_review.isReady());
    m_show->setEnabled(m_review.canShow());
    m_retry->setEnabled(m_review.hasBoard() && m_review.stage() != GameReview::Stage::Trying);
    m_close->setEnabled(isOpen);
    // While it is open it keeps one height, so that its buttons stay under the pointer.
    QSizePolicy policy = sizePolicy();
    policy.setVerticalStretch(isOpen ? 9 : 0);
    setSizePolicy(policy);
    if (!m_game.isFinished())
        return;
    const ReviewTexts texts(m_game, m_analysis, m_review);
    setTitle(texts.title(), texts.remark());
    m_next->setIconText(texts.nextStep());
    m_showButton->setHidden(!m_review.hasBoard());
    m_retryButton->setHidden(!m_review.hasBoard());
    const QString said = texts.body();
    if (isOpen && said != m_text->text())
        Announcer::say(*this, said);
    m_text->setText(said);
}

} // namespace parlor
