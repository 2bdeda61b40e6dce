#include "views/poker/table/MoveButtons.h"

#include "views/common/controls/Controls.h"
#include "views/poker/table/TableWords.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace parlor {

MoveButtons::MoveButtons(QWidget* parent)
    : QWidget(parent),
      m_fold(addCommand("fold", tr("&Fold"), {Qt::Key_F})),
      m_call(addCommand("call", tr("&Check or call"), {Qt::Key_C})),
      m_raise(addCommand("raise", tr("Bet or &raise"), {Qt::Key_R, Qt::Key_B})),
      m_earlyFold(addCommand("earlyFold", tr("Check or fo&ld when my turn comes"), {Qt::Key_F})),
      m_earlyCall(addCommand("earlyCall", tr("Check or c&all when my turn comes"), {Qt::Key_C})),
      m_standPat(addCommand("standPat", tr("&Stand pat"), {Qt::Key_S})),
      m_draw(addCommand("draw", tr("&Draw"), {Qt::Key_Return, Qt::Key_Enter})),
      m_hurry(addCommand("hurry", tr("Skip to the &end"), {Qt::Key_Return, Qt::Key_Enter})),
      m_next(addCommand("nextHand", tr("Next &hand"), {Qt::Key_Return, Qt::Key_Enter})),
      m_return(addCommand("returnToTable", tr("&Back to the endless table"), {Qt::Key_T})) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addStretch(1);
    for (std::size_t place = 0; place < m_buttons.size(); ++place) {
        QPushButton* button = m_buttons[place] = new QPushButton(this);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMaximumWidth(9 * textUnit());
        button->setFocusPolicy(Qt::TabFocus);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, place] { m_row[place]->trigger(); });
        layout->addWidget(button, 1000);
    }
    layout->addStretch(1);

    connect(m_fold, &QAction::triggered, this, [this] { emit moveChosen({TableMove::Fold}); });
    connect(m_call, &QAction::triggered, this, [this] { emit moveChosen({TableMove::Call}); });
    connect(m_raise, &QAction::triggered, this, [this] { emit moveChosen({TableMove::Raise}); });
    connect(m_standPat, &QAction::triggered, this, [this] { emit moveChosen({TableMove::Draw}); });
    connect(m_draw, &QAction::triggered, this, [this] { emit moveChosen({TableMove::Draw, m_marked}); });
    connect(m_hurry, &QAction::triggered, this, &MoveButtons::hurryWanted);
    connect(m_next, &QAction::triggered, this, &MoveButtons::nextHandWanted);
    connect(m_return, &QAction::triggered, this, &MoveButtons::endlessTableWanted);
    m_return->setIconText(tr("Endless table"));
    for (QAction* early : {m_earlyFold, m_earlyCall}) {
        const EarlyChoice choice = early == m_earlyFold ? EarlyChoice::CheckOrFold : EarlyChoice::CheckOrCall;
        early->setCheckable(true);
        connect(early, &QAction::triggered, this,
                [this, choice](bool isOn) { emit earlyChoiceMade(isOn ? choice : EarlyChoice::None); });
    }
}

QList<QAction*> MoveButtons::commands() const {
    return {m_fold, m_call, m_raise, m_earlyFold, m_earlyCall, m_standPat, m_draw, m_hurry, m_next, m_return};
}

void MoveButtons::showGame(const TableGame& game, CardSet marked) {
    const SeatView view = game.view();
    const TableState& table = view.table;
    const auto may = [&view](TableMove::Kind kind) { return view.isOnTurn() && view.table.allows(kind); };
    m_marked = marked;
    m_fold->setEnabled(may(TableMove::Fold));
    m_call->setEnabled(may(TableMove::Call));
    m_raise->setEnabled(may(TableMove::Raise));
    m_earlyFold->setEnabled(game.mayChooseEarly());
    m_earlyFold->setChecked(game.earlyChoice() == EarlyChoice::CheckOrFold);
    m_earlyCall->setEnabled(game.mayChooseEarly());
    m_earlyCall->setChecked(game.earlyChoice() == EarlyChoice::CheckOrCall);
    m_return->setEnabled(game.result().has_value());
    m_standPat->setEnabled(may(TableMove::Draw));
    m_draw->setEnabled(may(TableMove::Draw) && marked.size() > 0);
    m_next->setEnabled(table.phase == TableState::Over);
    m_hurry->setEnabled(view.hasNoMoreSay() && table.phase != TableState::Over);

    const Row row = rowFor(game);
    const bool isNewTurn = std::exchange(m_eventsSeen, table.events.size()) != table.events.size() && view.isOnTurn();
    if (isNewTurn || row != m_row)
        m_changedAt = m_now();
    showRow(row);
}

bool MoveButtons::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    return isPress && m_now() - m_changedAt < settlingTime;
}

QAction* MoveButtons::addCommand(const QString& name, const QString& text, const QList<QKeySequence>& keys) {
    QAction* action = makeAction(name, text, {}, this);
    action->setShortcuts(keys);
    // A key that is held down must not answer the next question too.
    action->setAutoRepeat(false);
    return action;
}

MoveButtons::Row MoveButtons::rowFor(const TableGame& game) {
    const SeatView view = game.view();
    const TableState& table = view.table;
    if (m_return->isEnabled()) {
        m_next->setIconText(tr("Play again"));
        return {m_return, m_next, nullptr};
    }
    if (m_next->isEnabled()) {
        m_next->setIconText(view.own().stack == 0 ? tr("Buy in for %1").arg(TableWords::chips(TableState::buyIn))
                                                  : tr("Next hand"));
        return {nullptr, m_next, nullptr};
    }
    if (m_hurry->isEnabled())
        return {nullptr, m_hurry, nullptr};
    if (view.awaitsDraw()) {
        m_draw->setIconText(m_marked.size() > 0 ? TableWords::move(table, {TableMove::Draw, m_marked}) : tr("Draw"));
        return {m_standPat, m_draw, nullptr};
    }
    m_call->setIconText(m_call->isEnabled() ? TableWords::move(table, {TableMove::Call}) : tr("Call"));
    m_raise->setIconText(m_raise->isEnabled() ? TableWords::move(table, {TableMove::Raise}) : tr("Raise"));
    if (m_earlyCall->isEnabled()) {
        const int owed = table.owed(view.seat);
        m_earlyFold->setIconText(owed > 0 ? tr("Fold") : tr("Check or fold"));
        m_earlyCall->setIconText(owed > 0 ? tr("Call %1").arg(TableWords::chips(owed)) : tr("Check"));
        return {m_earlyFold, m_earlyCall, m_raise};
    }
    return {m_fold, m_call, m_raise};
}

void MoveButtons::showRow(const Row& row) {
    for (std::size_t place = 0; place < row.size(); ++place) {
        QPushButton& button = *m_buttons[place];
        const QAction* action = row[place];
        // A press that began on another command ends here, and the keys go back to the table.
        if (action != m_row[place] || !action || !action->isEnabled()) {
            button.setDown(false);
            if (button.hasFocus())
                parentWidget()->setFocus();
        }
        button.setVisible(action != nullptr);
        if (!action)
            continue;
        button.setObjectName(action->objectName() + "Button");
        button.setText(buttonText(*action));
        button.setToolTip(plainToolTip(action->shortcut().toString(QKeySequence::NativeText)));
        button.setEnabled(action->isEnabled());
        button.setCheckable(action->isCheckable());
        button.setChecked(action->isChecked());
        button.setAccessibleDescription(action->isCheckable() ? tr("When your turn comes") : QString());
        setPrimary(button, place == 1 && !action->isCheckable());
    }
    m_row = row;
}

} // namespace parlor
