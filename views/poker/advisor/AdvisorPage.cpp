#include "views/poker/advisor/AdvisorPage.h"

#include "models/poker/CardException.h"
#include "models/poker/PokerNames.h"
#include "models/poker/draw/AdvisorCardsModel.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/FeltPanel.h"
#include "views/poker/PokerControls.h"
#include "views/poker/advisor/HeldCardsView.h"
#include "views/poker/advisor/HoldsPanel.h"
#include "views/poker/advisor/PayTablePanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace parlor {

namespace {

QString writtenPay(double pay) {
    // A mistake must never read as a loss of 0.0000.
    return QLocale().toString(pay, 'f', pay > 0 && pay < 0.0001 ? 7 : 4);
}

} // namespace

AdvisorPage::AdvisorPage(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent)
    : Page(parent),
      m_advisor(advisor),
      m_hand(new HeldCardsView(new AdvisorCardsModel(advisor, AdvisorCardsModel::Cards::Hand, this), cards)),
      m_deck(new CardGrid(new AdvisorCardsModel(advisor, AdvisorCardsModel::Cards::Deck, this), cards)),
      m_holds(new HoldsPanel(advisor, cards)),
      m_side(new Panel),
      m_verdict(makeLabel()),
      m_standing(makeLabel({}, Tone::Quiet)),
      m_typed(new QLineEdit),
      m_advance(makeAction("advanceAdvisor", {}, Qt::Key_F5, this)),
      m_practice(makeAction("practice", tr("&Practice"), Qt::CTRL | Qt::Key_R, this)) {
    m_hand->setObjectName("hand");
    m_hand->setAccessibleName(tr("Your hand; ticked cards are held"));
    m_deck->setObjectName("deck");
    m_deck->setAccessibleName(tr("The deck; tick five cards"));
    m_verdict->setObjectName("verdict");
    m_standing->setObjectName("practiceStanding");
    m_typed->setObjectName("typedHand");
    m_typed->setAccessibleName(tr("Type a hand"));
    m_typed->setPlaceholderText(tr("Type a hand"));
    m_typed->setFixedWidth(fontMetrics().horizontalAdvance("QH QD QC QS KH") + 36);
    addCommands(cards);
    layOut();

    m_hand->installEventFilter(this);
    m_holds->table()->installEventFilter(this);
    connect(m_typed, &QLineEdit::textEdited, this, [this] { std::ignore = readTypedHand(); });
    connect(m_typed, &QLineEdit::returnPressed, this, [this] { showError(readTypedHand().error()); });
    connect(&advisor, &DrawAdvisor::changed, this, &AdvisorPage::showAdvisor);
    showAdvisor();
}

QString AdvisorPage::helpText() const {
    return tr("In Jacks or Better you are dealt five cards, keep any of them, and draw once to replace the rest. The "
              "final hand pays by the pay table; a pair pays only from jacks up.\n\n"
              "Pick five cards from the deck, type them (`AS 10h Qd 4c 4s`), or deal. Parlor counts every possible "
              "draw for each of the 32 holds. The **expected payout** is what a hold brings back on average, for a "
              "stake of 1.\n\n"
              "Click a pay to change it. The return of perfect play is then worked out over all 2,598,960 hands.\n\n"
              "In **Practice** the advice is hidden until you have chosen. Records keeps what your mistakes cost.\n\n"
              "| Key | Does |\n|---|---|\n"
              "| 1 to 5 | Hold a card, or let it go |\n"
              "| Arrows, Space | Move among cards; hold or pick one |\n"
              "| Enter, F5 | Deal; in practice, check your hold |\n"
              "| Ctrl+T | Type a hand |\n"
              "| Ctrl+R | Practice on or off |\n"
              "| Ctrl+C | Copy the holds, for a spreadsheet |\n");
}

void AdvisorPage::showStanding(const Standing& standing) {
    m_standing->setText(
        standing.games == 0
            ? tr("Your results will be kept in Records.")
            : tr("Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.", nullptr, standing.games)
                  .arg(locale().toString(standing.wins), writtenPay(standing.totalScore)));
}

bool AdvisorPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const int place = press->key() - Qt::Key_1;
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
    addToMenu(Menu::Game, {m_advance, type, m_practice});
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
        m_advisor.setPractising(false);
        m_typed->setFocus();
        m_typed->selectAll();
    });
}

void AdvisorPage::layOut() {
    m_side->body()->setContentsMargins(10, 8, 10, 8);
    m_side->body()->setSpacing(4);
    m_side->body()->addWidget(m_deck);
    m_side->body()->addWidget(m_verdict, 1);
    m_side->body()->addWidget(m_standing);
    m_verdict->setAlignment(Qt::AlignTop);
    auto* pays = new PayTablePanel(m_advisor);
    auto* upper = new QWidget;
    for (QWidget* part : std::initializer_list<QWidget*>{m_side, pays, upper, m_holds})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    upper->setMinimumHeight(16 * textUnit());

    auto* felt = new FeltPanel;
    felt->setLayout(new QHBoxLayout);
    felt->layout()->setContentsMargins(14, 8, 14, 4);
    felt->layout()->addWidget(m_hand);
    auto* cards = new QVBoxLayout;
    cards->addWidget(felt, 1);
    cards->addWidget(m_side, 1);
    auto* row = new QHBoxLayout(upper);
    row->setContentsMargins({});
    row->setSpacing(Panel::spacing);
    row->addLayout(cards, 1);
    row->addWidget(pays, 1);
    auto* body = new QVBoxLayout;
    body->addWidget(upper, 10);
    body->addWidget(m_holds, 9);
    setBody(body);
    setFocusProxy(m_hand);
}

void AdvisorPage::toggleHeld(int place) {
    m_advisor.toggleHeld(place);
    if (place >= m_advisor.hand().size())
        return;
    const bool isHeld = m_hand->model()->index(0, place).data(Qt::CheckStateRole).toInt() == Qt::Checked;
    Announcer::say(*this,
                   (isHeld ? tr("Hold %1") : tr("Discard %1")).arg(PokerNames::of(m_advisor.hand().cards()[place])));
}

void AdvisorPage::advance() {
    if (m_advisor.mode() == DrawAdvisor::Mode::Asking) {
        m_advisor.submit();
        return;
    }
    m_hand->setFocus();
    m_advisor.deal();
    m_hand->animateDeal();
}

Status AdvisorPage::readTypedHand() {
    const QScopedValueRollback reading(m_isReadingTyped, true);
    try {
        m_advisor.advise(PokerHand(m_typed->text()));
        m_advisor.hand().requireFull();
        return Success{};
    } catch (const CardException& error) {
        return Failure{error.message()};
    }
}

void AdvisorPage::showAdvisor() {
    using enum DrawAdvisor::Mode;
    const DrawAdvisor::Mode mode = m_advisor.mode();
    clearNotice();
    if (!m_isReadingTyped)
        m_typed->setText(m_advisor.hand().toString());
    m_typed->setVisible(mode == Advising);
    m_deck->setVisible(mode == Advising);
    m_verdict->setVisible(mode != Advising);
    m_standing->setVisible(mode != Advising);
    m_hand->setShadesDiscards(!m_advisor.holds().isEmpty());
    m_practice->setChecked(mode != Advising);
    m_advance->setText(mode == Advising ? tr("&Deal") : mode == Asking ? tr("&Check") : tr("&Next hand"));
    if (mode != Graded && !m_isReadingTyped)
        Announcer::say(*this, PokerNames::of(m_advisor.hand().cards()));
    if (mode == Advising) {
        showAdvice();
    } else if (mode == Graded) {
        showGrade();
    } else {
        setHeading(tr("Which cards would you hold?"));
        setHints(tr("1–5 hold a card, Enter checks"));
        m_side->setTitle(PokerNames::of(m_advisor.hand().value()));
        m_verdict->setForegroundRole(roleOf(Tone::Normal));
        m_verdict->setText(tr("Keep the cards that pay most on average."));
    }
}

void AdvisorPage::showAdvice() {
    m_side->setTitle({});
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

void AdvisorPage::showGrade() {
    const GradedHold& grade = m_advisor.grade();
    setHeading(grade.isBest() ? tr("That is the best hold") : tr("There is a better hold"));
    setHints(tr("Enter deals the next hand"));
    m_side->setTitle(PokerNames::of(grade.hand.value()));
    m_verdict->setForegroundRole(roleOf(grade.isBest() ? Tone::Good : Tone::Bad));
    const QString cost = writtenPay(grade.cost());
    if (grade.isBest())
        m_verdict->setText(tr("Right: it pays %1 on average.").arg(writtenPay(grade.best.expectedPay)));
    else if (grade.best.kept.isEmpty())
        m_verdict->setText(tr("Drawing five pays %1 more on average.").arg(cost));
    else
        m_verdict->setText(
            tr("Holding %1 pays %2 more on average.").arg(PokerNames::symbolsOf(grade.best.kept.cards()), cost));
    Announcer::say(*this, m_verdict->text());
}

} // namespace parlor
