#include "views/poker/table/side/RankingsPanel.h"

#include "models/poker/CardText.h"
#include "models/poker/PokerNames.h"
#include "models/poker/table/opponents/StartingHand.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/poker/CardPainter.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

constexpr int rankedCardsRole = Qt::UserRole;       ///< as text
constexpr int ownMarkRole = Qt::UserRole + 1;       ///< the word that marks the person's row; else empty
constexpr int countingCardsRole = Qt::UserRole + 2; ///< how many of the first cards make the kind

struct RankedExample {
    const char* cards;
    int counting;
};

/// In the order of HandCategory.
constexpr std::array<RankedExample, handCategoryCount> rankedExamples{{{"AH JC 8D 5S 3H", 1},
                                                                       {"9S 9H KC 6D 2S", 2},
                                                                       {"JD JC 4H 4S AD", 4},
                                                                       {"7C 7D 7S KH 3C", 3},
                                                                       {"9D 8C 7H 6S 5D", 5},
                                                                       {"KD JD 8D 6D 2D", 5},
                                                                       {"QS QH QC 5D 5S", 5},
                                                                       {"8S 8H 8C 8D 3S", 4},
                                                                       {"9C 8C 7C 6C 5C", 5},
                                                                       {"AH KH QH JH TH", 5}}};

/// A name above five small cards. The rows share the list's height.
class RankingDelegate : public QStyledItemDelegate {
public:
    RankingDelegate(QListWidget* list, const CardPainter& cards)
        : QStyledItemDelegate(list), m_list(list), m_cards(cards) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        const QSize room = m_list->maximumViewportSize();
        return {1, std::max(room.height() / handCategoryCount, textUnit() * 9 / 4)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const QString mark = index.data(ownMarkRole).toString();
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        shapes::roundedBox(*painter, option.rect, 6, mark.isEmpty() ? QColor() : theme.selection,
                           hasFocus ? theme.accent : QColor());
        const QRect room = option.rect.adjusted(6, 0, -6, -3);
        const QRect line(room.topLeft(), QSize(room.width(), textUnit()));
        const QFont font = mark.isEmpty() ? option.font : strongFont(option.font);
        painter->setPen(theme.text);
        painter->setFont(fontThatFits(font, index.data().toString(), line.width()));
        painter->drawText(line, Qt::AlignVCenter | Qt::TextDontClip, index.data().toString());

        const QRect below = room.adjusted(0, line.height(), 0, 0);
        const int height = std::min(below.height(), 2 * textUnit());
        QRectF card(below.topLeft(), QSizeF(std::round(height * CardPainter::aspect), height));
        int counting = index.data(countingCardsRole).toInt();
        for (const PokerHand hand(index.data(rankedCardsRole).toString()); const Card face : hand.cards()) {
            painter->setOpacity(counting-- > 0 ? 1 : 0.55);
            m_cards.paintFace(*painter, card, face);
            card.translate(card.width() + 2, 0);
        }
        painter->setOpacity(1);
        painter->setFont(font);
        painter->drawText(below, Qt::AlignRight | Qt::AlignVCenter, mark);
        painter->restore();
    }

private:
    const QListWidget* m_list;
    const CardPainter& m_cards;
};

} // namespace

RankingsPanel::RankingsPanel(const CardPainter& cards, QAction* toggle)
    : Panel(tr("Best first")), m_list(new QListWidget) {
    setObjectName("rankingsPanel");
    QAction* close = makeAction("closeRankings", tr("Close"), {}, this);
    connect(close, &QAction::triggered, toggle, &QAction::trigger);
    addTitleWidget(fitToTitleLine(makeButton(close)));
    m_list->setObjectName("rankingsList");
    m_list->setAccessibleName(tr("The hands, best first"));
    m_list->setItemDelegate(new RankingDelegate(m_list, cards));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QListView::NoSelection);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (int row = 0; row < handCategoryCount; ++row)
        m_list->addItem(PokerNames::of(handCategories.at(handCategoryCount - 1 - row)));
    body()->setContentsMargins(12, 12, 12, 8);
    body()->setSpacing(4);
    body()->addWidget(m_list, 1);
    connect(&cards, &CardPainter::changed, m_list->viewport(), qOverload<>(&QWidget::update));
}

void RankingsPanel::showHand(const FiveCards& cards) {
    const HandCategory own = HandValue::of(CardSet(cards)).category();
    for (int kind = 0; kind < handCategoryCount; ++kind) {
        QListWidgetItem* item = m_list->item(handCategoryCount - 1 - kind);
        const bool isOwn = handCategories.at(kind) == own;
        const QString text = isOwn ? CardText::write(StartingHand(cards).sorted()) : rankedExamples.at(kind).cards;
        const QString said = isOwn ? tr("%1, your hand: %2") : tr("%1, such as %2");
        item->setData(rankedCardsRole, text);
        item->setData(countingCardsRole, rankedExamples.at(kind).counting);
        item->setData(ownMarkRole, isOwn ? tr("Yours") : QString());
        item->setData(Qt::AccessibleTextRole, said.arg(item->text(), PokerNames::of(PokerHand(text).cards())));
        if (isOwn && !m_list->hasFocus())
            m_list->setCurrentItem(item);
    }
}

} // namespace parlor
