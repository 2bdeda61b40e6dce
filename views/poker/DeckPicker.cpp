#include "views/poker/DeckPicker.h"

#include "models/poker/PokerItemModel.h"
#include "models/poker/PokerNames.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/poker/CardPainter.h"

namespace parlor {

namespace {

void paintBadge(QPainter& painter, const QRectF& card, const QString& badge, const Theme& theme) {
    painter.save();
    painter.setFont(strongFont(painter.font(), 0.72));
    const qreal height = painter.fontMetrics().height();
    QRectF box(0, 0, std::max<qreal>(height, painter.fontMetrics().horizontalAdvance(badge) + 5), height);
    box.moveTopRight(card.topRight());
    shapes::roundedBox(painter, box, 4, theme.cardBack);
    painter.setPen(theme.paper);
    painter.drawText(box, Qt::AlignCenter, badge);
    painter.restore();
}

} // namespace

class DeckPicker::Model : public PokerItemModel {
public:
    Model() : PokerItemModel(Card::suitCount, Card::rankCount, nullptr) {}

    std::function<void(Card)> picked;

    void setGroups(const QList<Group>& groups) {
        m_groups = groups;
        refresh(Card::suitCount);
    }

    const Group* groupOf(Card card) const {
        const auto found =
            std::ranges::find_if(m_groups, [card](const Group& group) { return group.cards.contains(card); });
        return found == m_groups.end() ? nullptr : &*found;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const Card card = cardAt(index);
        const Group* group = groupOf(card);
        switch (role) {
        case Qt::DisplayRole: return card.toString();
        case Qt::ToolTipRole:
        case Qt::AccessibleTextRole:
            if (!group || group->name.isEmpty())
                return PokerNames::of(card);
            //: A card, and what has become of it: "ace of spades: gone".
            return DeckPicker::tr("%1: %2").arg(PokerNames::of(card), group->name);
        case Qt::CheckStateRole: return static_cast<int>(group && canBePicked(index) ? Qt::Checked : Qt::Unchecked);
        case CardRole: return card.index();
        default: return {};
        }
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return PokerItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, canBePicked(index));
    }

    bool setData(const QModelIndex& index, const QVariant& /*value*/, int role) override {
        if (role != Qt::CheckStateRole || !canBePicked(index))
            return false;
        picked(cardAt(index));
        return true;
    }

private:
    static Card cardAt(const QModelIndex& index) {
        return Card::fromIndex(index.column() * Card::suitCount + index.row());
    }

    bool canBePicked(const QModelIndex& index) const {
        const Group* group = index.isValid() ? groupOf(cardAt(index)) : nullptr;
        return index.isValid() && (!group || group->look != Look::Absent);
    }

    QList<Group> m_groups;
};

DeckPicker::DeckPicker(const CardPainter& cards, QWidget* parent) : CardGrid(new Model, cards, parent) {
    setAccessibleName(tr("The deck"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    deck().setParent(this);
    deck().picked = [this](Card card) { emit cardPicked(card); };
}

void DeckPicker::setGroups(const QList<Group>& groups) {
    deck().setGroups(groups);
}

QModelIndex DeckPicker::indexOf(Card card) const {
    return model()->index(card.suit(), card.rank() - Card::Two);
}

void DeckPicker::paintCell(QPainter& painter, const Cell& cell) const {
    const Theme& theme = Theme::of(palette());
    const Group* group = deck().groupOf(*cell.card);
    const QRectF card = cell.rect.adjusted(1.5, 1.5, -1.5, -1.5);
    const qreal radius = CardPainter::cornerRadius(card.size());
    painter.save();
    if (group && group->look == Look::Absent) {
        shapes::roundedBox(painter, card, radius, {}, theme.line);
    } else {
        painter.setOpacity(group && group->look == Look::Gone ? 0.35 : 1);
        cards().paintFace(painter, card, *cell.card);
        painter.setOpacity(1);
    }
    if (group && group->look == Look::Gone) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.text, 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(card.bottomLeft() + QPointF(3, -3), card.topRight() + QPointF(-3, 3));
    }
    painter.restore();
    if (group && group->look == Look::Picked)
        shapes::roundedBox(painter, cell.rect, radius + 1.5, theme.pickTint, theme.cardBack, 3);
    if (group && !group->badge.isEmpty())
        paintBadge(painter, cell.rect, group->badge, theme);
    if (cell.showsFocus)
        shapes::roundedBox(painter, cell.rect, radius + 1.5, {}, theme.yellowDisc.darker(110), 2.5);
}

DeckPicker::Model& DeckPicker::deck() const {
    return *static_cast<Model*>(model());
}

} // namespace parlor
