#include "views/questions/play/RoundSidebar.h"

#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/common/controls/Panel.h"
#include "views/questions/play/QuestionsWording.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QProgressBar>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

constexpr int chanceSteps = 1000;

enum TurnRole { PromptRole = Qt::UserRole, ReplyRole, ReplyNameRole, DisagreedRole };

/// A turn's question, with the reply below it.
class TurnDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, static_cast<const QListWidget*>(option.widget)->viewport()->width(), 0);
        const QRect text = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data(PromptRole).toString());
        return {0, text.height() + option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const auto reply = static_cast<Reply>(index.data(ReplyRole).toInt());
        const QRect inside = option.rect.adjusted(0, 3, 0, -4);
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, theme.selection);
        painter->setPen(theme.text);
        painter->drawText(inside, Qt::TextWordWrap, index.data(PromptRole).toString());
        painter->setFont(strongFont(option.font, 0.78));
        painter->setPen(reply == Reply::DontKnow ? theme.quietText : (leaningOf(reply) > 0 ? theme.good : theme.bad));
        painter->drawText(inside, Qt::AlignBottom, index.data(ReplyNameRole).toString().toUpper());
        painter->setPen(theme.accent);
        if (index.data(DisagreedRole).toBool())
            painter->drawText(inside, Qt::AlignBottom | Qt::AlignRight, RoundSidebar::tr("we disagree"));
        painter->restore();
    }
};

} // namespace

RoundSidebar::RoundSidebar(QWidget* parent)
    : QWidget(parent),
      m_hunch(new Panel(tr("My hunch"))),
      m_noTurns(makeLabel(tr("The questions and their replies will be listed here."), Tone::Quiet)),
      m_turns(new QListWidget) {
    for (SuspectRow& row : m_suspects) {
        row = {new ElidedLabel, makeLabel({}, Tone::Quiet), new QProgressBar};
        row.name->setObjectName("suspect");
        row.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row.chance->setWordWrap(false);
        row.bar->setRange(0, chanceSteps);
        row.bar->setTextVisible(false);
        row.bar->setFixedHeight(4);
        auto* line = new QHBoxLayout;
        line->addWidget(row.name, 1);
        line->addWidget(row.chance);
        m_hunch->body()->addLayout(line);
        m_hunch->body()->addWidget(row.bar);
    }
    m_turns->setObjectName("turns");
    m_turns->setAccessibleName(tr("Turns so far"));
    m_turns->setFrameShape(QFrame::NoFrame);
    m_turns->setFocusPolicy(Qt::TabFocus);
    m_turns->setSelectionMode(QAbstractItemView::NoSelection);
    m_turns->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_turns->setWordWrap(true);
    m_turns->setResizeMode(QListView::Adjust);
    m_turns->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_turns->setItemDelegate(new TurnDelegate(this));
    m_turns->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* history = new Panel(tr("So far"));
    history->body()->addWidget(m_noTurns);
    history->body()->addWidget(m_turns, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(Panel::spacing);
    column->addWidget(m_hunch);
    column->addWidget(history, 1);
}

void RoundSidebar::showScene(const RoundScene& scene) {
    showHunch(scene.suspects);
    showTurns(scene.turns);
}

void RoundSidebar::showHunch(const QList<RoundScene::Suspect>& favourites) {
    m_hunch->setHidden(favourites.isEmpty());
    for (int place = 0; place < std::ssize(m_suspects); ++place) {
        const SuspectRow& row = m_suspects.at(place);
        const auto [name, chance] = favourites.value(place);
        // While dozens are equally likely, naming three of them would say nothing.
        const bool isNamed = chance >= 0.03;
        row.name->setText(isNamed ? name : (place == 0 ? tr("Nothing yet") : QString()));
        row.name->setForegroundRole(roleOf(isNamed ? Tone::Normal : Tone::Quiet));
        row.chance->setText(isNamed ? QuestionsWording::percent(chance) : QString());
        row.bar->setValue(isNamed ? qRound(chanceSteps * chance) : 0);
        row.bar->setAccessibleName(row.name->text());
    }
}

void RoundSidebar::showTurns(const QList<RoundScene::Turn>& turns) {
    m_noTurns->setHidden(!turns.isEmpty());
    m_turns->clear();
    for (const RoundScene::Turn& turn : turns) {
        auto* item = new QListWidgetItem(turn.prompt + u' ' + turn.replyName, m_turns);
        item->setData(PromptRole, turn.prompt);
        item->setData(ReplyRole, static_cast<int>(turn.reply));
        item->setData(ReplyNameRole, turn.replyName);
        item->setData(DisagreedRole, turn.isDisagreed);
        item->setToolTip(plainToolTip(turn.prompt));
    }
    m_turns->scrollToBottom();
}

} // namespace parlor
