#include "views/questions/play/QuestionsPage.h"

#include "models/questions/tree/StarterTree.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/questions/play/QuestionsWording.h"
#include "views/questions/play/RoundDialog.h"
#include "views/questions/play/RoundSidebar.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

QuestionsPage::QuestionsPage(TreeDocument& document, LiveRound& round, QWidget* parent)
    : TreeDocumentPage(document, round, parent),
      m_dialog(new RoundDialog(round, RoundDialog::Look::Stage)),
      m_stage(new Panel),
      m_sidebar(new RoundSidebar(round)),
      m_score(makeLabel({}, Tone::Quiet)) {
    addGameActions();
    m_score->setObjectName("score");
    m_score->setWordWrap(false);
    m_stage->addTitleWidget(m_score);
    m_stage->body()->addWidget(m_dialog, 1);
    auto* content = new QHBoxLayout;
    content->addWidget(m_stage, 1);
    content->addWidget(m_sidebar);
    setContent(content);
    setFocusProxy(m_dialog);

    connect(m_dialog, &RoundDialog::playAgainWanted, this, &QuestionsPage::startRound);
    connect(&round, &LiveRound::changed, this, &QuestionsPage::refresh);
    connect(&document, &TreeDocument::changed, this, &QuestionsPage::refresh);
    connect(&round, &LiveRound::ended, this, [this](bool wasUnderWay) {
        if (!isVisible())
            return;
        this->round().start();
        if (wasUnderWay)
            showNotice(tr("The tree has changed, so a new round has begun."));
    });
    refresh();
}

QString QuestionsPage::helpText() const {
    return tr(
        "Think of an object. The computer asks questions, then guesses it. If it fails, you name the object and give "
        "a question that tells it from the computer's closest answer, and the computer knows it from then on.\n\n"
        "## Two ways to play\n\n"
        "**Forgiving** takes five replies, copes with a wrong one, and goes on after a wrong guess. If it has not "
        "found your object after 20 questions and guesses, you have won, and may let it go on. It remembers your "
        "replies, "
        "and so gets better with play; the Records page can forget them.\n\n"
        "**Classic** walks straight down the tree with yes and no, for as long as that takes, and guesses once.\n\n"
        "## Keys\n\n"
        "| Key | Does |\n|---|---|\n"
        "| Y or 1 | Yes |\n| P or 2 | Probably |\n| D, ? or 3 | Don't know |\n| U or 4 | Probably not |\n"
        "| N or 5 | No |\n| Backspace | Takes the last reply back |\n| Enter | Goes on, or plays again |\n"
        "| F5 | New round |\n| Ctrl+Z | Undoes the last lesson |\n\n"
        "Your own tree is saved after every lesson. A file that you opened changes only when you save it. "
        "The tree that comes with Parlor is in English; File > New tree lets you begin one in any language.");
}

void QuestionsPage::setScore(int personWins, int computerWins) {
    m_score->setText(tr("You %1 · Computer %2").arg(QLocale().toString(personWins), QLocale().toString(computerWins)));
}

void QuestionsPage::showEvent(QShowEvent* /*event*/) {
    if (round().isIdle())
        round().start();
}

void QuestionsPage::resizeEvent(QResizeEvent* /*event*/) {
    m_sidebar->setFixedWidth(std::clamp(width() * 29 / 100, qRound(200 * fontGrowth()), qRound(360 * fontGrowth())));
}

void QuestionsPage::addGameActions() {
    QAction* newRound = makeAction("newRound", tr("&New round"), Qt::Key_F5, this);
    connect(newRound, &QAction::triggered, this, &QuestionsPage::startRound);
    m_showInTree = makeAction("showInTree", tr("Show in the &tree"), Qt::CTRL | Qt::Key_T, this);
    connect(m_showInTree, &QAction::triggered, this, [this] { emit nodeWanted(round().game().focus()); });
    addToMenu(Menu::Game, {newRound, m_showInTree, nullptr});
    addToMenu(Menu::Game, modeActions());
    for (QAction* mode : modeActions()) {
        QPushButton* button = addHeaderButton(mode);
        // A click on the chosen one must not leave both buttons unticked.
        connect(button, &QPushButton::clicked, this, [button] { button->setChecked(true); });
    }
    addHeaderButton(newRound);
}

void QuestionsPage::startRound() {
    clearNotice();
    round().start();
    setFocus();
}

void QuestionsPage::refresh() {
    const QuestionsGame& game = round().game();
    const auto key = QuestionsWording::replyKey;
    if (round().isOver()) {
        setHeading(game.personHasWon() ? tr("You win") : tr("The computer wins"));
        setHints(tr("Enter plays again · Ctrl+T shows it in the tree"));
    } else if (game.stage() == QuestionsGame::Stage::Stumped || game.stage() == QuestionsGame::Stage::Teaching) {
        setHeading(tr("You win: teach me"));
        setHints(tr("Type, then press Enter"));
    } else {
        setHeading(game.object().isEmpty() ? tr("Think of an object") : tr("You win: teach me"));
        setHints(round().isForgiving()
                     ? tr("%1 yes · %2 probably · %3 don't know · %4 probably not · %5 no")
                           .arg(key(Reply::Yes), key(Reply::Probably), key(Reply::DontKnow), key(Reply::ProbablyNot),
                                key(Reply::No))
                     : tr("%1 yes · %2 no · Backspace goes back").arg(key(Reply::Yes), key(Reply::No)));
    }
    m_showInTree->setEnabled(game.focus() != noNode);
    const QString size = tr("%Ln answer(s)", nullptr, document().tree().answerCount());
    //: %1 is the size of the starter tree, which is not translated. Add that it is in English.
    m_stage->setTitle(document().title(), beginsLikeStarter(document().tree()) ? tr("%1").arg(size) : size);
}

} // namespace parlor
