#include "views/poker/advisor/AdvisorPage.h"

#include "models/poker/CardException.h"
#include "models/poker/PokerNames.h"
#include "models/poker/advisor/AdvisorCardsModel.h"
#include "models/poker/advisor/HoldCell.h"
#include "views/common/Announcer.h"
#include "views/common/DigitKeys.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/FeltPanel.h"
#include "views/poker/PokerControls.h"
#include "views/poker/advisor/HeldCardsView.h"
#include "views/poker/advisor/HoldsPanel.h"
#include "views/poker/advisor/PayTablePanel.h"
#include "views/poker/advisor/PickPanel.h"
#include "views/poker/advisor/PracticePanel.h"
#include "views/poker/advisor/RoundReviewView.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace parlor {

AdvisorPage::AdvisorPage(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent)
    : Page(parent),
      m_advisor(advisor),
      m_hand(new HeldCardsView(new AdvisorCardsModel(advisor, this), cards)),
      m_deck(new PickPanel(advisor, cards, *m_hand)),
      m_side(new PracticePanel(advisor)),
      m_pays(new PayTablePanel(advisor, cards)),
      m_holds(new HoldsPanel(advisor, cards)),
      m_play(new QWidget),
      m_review(new RoundReviewView(advisor, cards)),
      m_typed(new QLineEdit),
      m_advance(makeAction("advanceAdvisor", {}, Qt::Key_F5, this)),
      m_practice(makeAction("practice", tr("&Practice"), Qt::CTRL | Qt::Key_R, this)) {
    m_hand->setObjectName("hand");
    m_hand->setAccessibleName(tr("Your hand; ticked cards are held"));
    m_typed->setObjectName("typedHand");
    m_typed->setAccessibleName(tr("Type a hand"));
    m_typed->setPlaceholderText(tr("Type a hand"));
    m_typed->setFixedWidth(fontMetrics().horizontalAdvance("QH QD QC QS Joker") + 20);
    addCommands(cards);
    layOut();

    m_hand->installEventFilter(this);
    m_holds->table()->installEventFilter(this);
    connect(m_typed, &QLineEdit::textEdited, this, [this] { std::ignore = readTypedHand(); });
    connect(m_typed, &QLineEdit::returnPressed, this, [this] { showError(readTypedHand().error()); });
    connect(m_side, &PracticePanel::focusChosen, m_hand, qOverload<>(&QWidget::setFocus));
    connect(&advisor, &DrawAdvisor::changed, this, &AdvisorPage::showAdvisor);
    showAdvisor();
}

QString AdvisorPage::helpText() const {
    return tr(
        "In video poker you are dealt five cards, keep any of them, and draw once to replace the rest. The final "
        "hand earns the highest pay that applies. In Deuces Wild and Joker Poker, a two or the joker stands for "
        "any card.\n\n"
        "Pick five cards from the deck, type them (`AS 10h Qd 4c Joker`), or deal. A sixth card replaces the "
        "outlined one. Parlor counts every possible draw for each of the 32 holds, and says why one is best. The "
        "**expected payout** is what a hold brings back on average, for a stake of 1.\n\n"
        "Click the game's name for another of seven games, or a pay to change it. The same menu shows where the "
        "**return** comes from, where a purse is likely to go, and a **strategy card** to print.\n\n"
        "In **Practice** the advice is hidden until you have chosen. It deals any hand, close decisions, or hands "
        "like your mistakes. After ten hands, or when you stop, you can try each mistake again. Records keeps "
        "what they cost.\n\n"
        "| Key | Does |\n|---|---|\n"
        "| 1 to 5 | Hold a card, or let it go |\n"
        "| Arrows, Space | Move among cards; hold or pick one |\n"
        "| Enter, F5 | Deal; in practice, check your hold |\n"
        "| Ctrl+T | Type a hand |\n"
        "| Ctrl+R | Practice on or off |\n"
        "| Ctrl+I | Return and purse |\n"
        "| Ctrl+K | Strategy card |\n"
        "| Ctrl+C | Copy the holds, for a spreadsheet |\n");
}

void AdvisorPage::showStanding(const Standing& standing) {
    m_side->showStanding(standing);
}

bool AdvisorPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const int place = digitOf(*press).value_or(0) - 1;
    if (place >= 0 && place < PokerHand::fullSize)
        toggleHeld(place);
    else if (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter)
        return false;
    else if (!press->isAutoRepeat()) // a key held down must not answer hands unseen
        advance();
    return true;
}

void AdvisorPage::addCommands(const CardPainter& cards) {
    QAction* type = makeAction("typeHand", tr("&Type a hand"), Qt::CTRL | Qt::Key_T, this);
    m_practice->setCheckable(true);
    addToMenu(Menu::Edit, {makeCopyTableAction("copyHolds", *m_holds->table()->model(), this)});
    addToMenu(Menu::Game, {m_advance, type, m_practice, nullptr});
    addToMenu(Menu::Game, m_pays->menuActions());
    addToMenu(Menu::View, {cards.fourColoursAction()});
    addHeaderWidget(m_typed);
    addHeaderButton(m_practice);
    QPushButton* main = addHeaderButton(m_advance);
    setPrimary(*main);
    main->setMinimumWidth(6 * textUnit());

    connect(m_advance, &QAction::triggered, this, &AdvisorPage::advance);
    connect(m_practice, &QAction::triggered, this, [this](bool practising) {
        m_hand->setFocus();
        m_advisor.setPractising(practising);
    });
    connect(type, &QAction::triggered, this, [this] {
        if (m_advisor.mode() != DrawAdvisor::Mode::Advising)
            m_advisor.advise(m_advisor.hand());
        m_typed->setFocus();
        m_typed->selectAll();
    });
}

void AdvisorPage::layOut() {
    auto* upper = new QWidget;
    for (QWidget* part : std::initializer_list<QWidget*>{m_deck, m_side, m_pays, upper, m_holds})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    upper->setMinimumHeight(16 * textUnit());

    auto* felt = new FeltPanel;
    felt->setLayout(new QHBoxLayout);
    felt->layout()->setContentsMargins(14, 8, 14, 4);
    felt->layout()->addWidget(m_hand);
    auto* cards = new QVBoxLayout;
    cards->addWidget(felt, 1);
    cards->addWidget(m_deck, 1);
    cards->addWidget(m_side, 1);
    auto* row = new QHBoxLayout(upper);
    row->setContentsMargins({});
    row->setSpacing(Panel::spacing);
    row->addLayout(cards, 1);
    row->addWidget(m_pays, 1);
    auto* play = new QVBoxLayout(m_play);
    play->setContentsMargins({});
    play->setSpacing(Panel::spacing);
    play->addWidget(upper, 10);
    play->addWidget(m_holds, 9);
    auto* body = new QVBoxLayout;
    body->addWidget(m_play);
    body->addWidget(m_review);
    setBody(body);
}

void AdvisorPage::toggleHeld(int place) {
    m_advisor.toggleHeld(place);
    if (place >= m_advisor.hand().size())
        return;
    const bool isHeld = m_hand->model()->index(0, place).data(Qt::CheckStateRole).toInt() == Qt::Checked;
    Announcer::say(*this,
                   (isHeld ? tr("Hold %1") : tr("Discard %1")).arg(PokerNames::of(m_advisor.hand().cards()[place])));
    if (!m_advisor.holds().isEmpty())
        Announcer::say(*this, m_advisor.reason());
}

void AdvisorPage::advance() {
    const PokerHand before = m_advisor.hand();
    m_advisor.goOn();
    if (m_advisor.hand().toSet() != before.toSet()) {
        m_hand->setFocus();
        m_hand->animateDeal();
    }
}

Status AdvisorPage::readTypedHand() {
    const QScopedValueRollback reading(m_isReadingTyped, true);
    const Result<PokerHand> hand = m_advisor.game().readHand(m_typed->text());
    if (!hand)
        return hand.failure();
    m_advisor.advise(*hand);
    try {
        hand->requireFull();
        return Success{};
    } catch (const CardException& error) {
        return Failure{error.message()};
    }
}

void AdvisorPage::showAdvisor() {
    using enum DrawAdvisor::Mode;
    const DrawAdvisor::Mode mode = m_advisor.mode();
    const bool leavesReview = mode != Reviewing && m_play->isHidden() && isVisible();
    clearNotice();
    if (!m_isReadingTyped)
        m_typed->setText(m_advisor.hand().toString());
    m_typed->setVisible(mode == Advising);
    m_deck->setVisible(mode == Advising);
    m_side->setVisible(mode != Advising);
    m_play->setVisible(mode != Reviewing);
    m_review->setVisible(mode == Reviewing);
    setFocusProxy(mode == Reviewing ? static_cast<QWidget*>(m_review) : m_hand);
    if (leavesReview)
        m_hand->setFocus();
    m_hand->setShadesDiscards(!m_advisor.holds().isEmpty());
    m_hand->setMarksCurrent(mode == Advising && m_advisor.hand().isFull());
    m_practice->setChecked(m_advisor.isPractising());
    if ((mode == Advising || mode == Asking) && !m_isReadingTyped)
        Announcer::say(*this, PokerNames::of(m_advisor.hand().cards()));
    if (mode == Advising)
        showAdvice();
    else if (mode == Reviewing)
        showReview();
    else
        showPractice();
    if (!m_advisor.holds().isEmpty())
        Announcer::say(*this, m_advisor.reason());
}

void AdvisorPage::showAdvice() {
    m_advance->setText(tr("&Deal"));
    if (m_advisor.holds().isEmpty()) {
        setHeading(tr("Pick %n more card(s)", nullptr, PokerHand::fullSize - m_advisor.hand().size()));
        setHints(tr("Click cards in the deck, or type them like AS 10h"));
        return;
    }
    const Hold& best = m_advisor.holds().front();
    setHeading(best.kept.isEmpty()  ? tr("Draw five new cards")
               : best.kept.isFull() ? tr("Hold all five")
                                    : tr("Hold %1").arg(PokerNames::symbolsOf(best.kept.cards())));
    setHints(tr("Pays %1 · 1–5 hold, Enter deals").arg(writtenPay(best.expectedPay)));
}

void AdvisorPage::showPractice() {
    if (m_advisor.mode() == DrawAdvisor::Mode::Asking) {
        m_advance->setText(tr("&Check"));
        setHeading(tr("Which cards would you hold?"));
        setHints(tr("1–5 hold a card, Enter checks"));
        return;
    }
    const bool isLast = m_advisor.isSecondTry() || m_advisor.round().isComplete();
    m_advance->setText(isLast ? tr("R&eview") : tr("&Next hand"));
    setHeading(m_advisor.grade().isBest() ? tr("That is the best hold") : tr("There is a better hold"));
    setHints(isLast ? tr("Enter shows the review") : tr("Enter deals the next hand"));
    Announcer::say(*this, m_side->verdict());
}

void AdvisorPage::showReview() {
    const auto hands = static_cast<int>(m_advisor.round().hands.size());
    const qsizetype mistakes = m_advisor.round().mistakes().size();
    m_advance->setText(tr("&Done"));
    setHeading(tr("Best hold in %1 of %n hand(s)", nullptr, hands).arg(hands - mistakes));
    setHints(mistakes > 0 ? tr("Enter tries a hand again, Ctrl+R begins a new round") : tr("Enter begins a new round"));
    m_review->begin();
}

} // namespace parlor
