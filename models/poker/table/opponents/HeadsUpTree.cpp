#include "models/poker/table/opponents/HeadsUpTree.h"

#include "models/poker/table/TableHand.h"
#include "models/poker/table/opponents/StartingHand.h"

#include <algorithm>
#include <map>

namespace parlor {

int HeadsUpTree::actionOf(const TableEvent& event) {
    switch (event.kind) {
    case TableEvent::Fold: return TableMove::Fold;
    case TableEvent::Check:
    case TableEvent::Call: return TableMove::Call;
    case TableEvent::Bet:
    case TableEvent::Raise: return TableMove::Raise;
    case TableEvent::Draw: return event.amount;
    default: return -1;
    }
}

int HeadsUpTree::Node::bucketCount() const {
    return phase == TableState::Over          ? 0
           : phase == TableState::LastBetting ? handStrength::steps
                                              : StartingHand::bucketCount;
}

const HeadsUpTree& HeadsUpTree::standard() {
    static const HeadsUpTree tree;
    return tree;
}

HeadsUpTree::HeadsUpTree() {
    grow(TableHand(std::array{TableState::buyIn, TableState::buyIn}, 0, 0));
    assignSlots();
}

const HeadsUpTree::Node* HeadsUpTree::find(const TableState& table) const {
    if (table.seatCount() != 2 || table.hasAllIn())
        return nullptr;
    const Node* node = &root();
    for (const TableEvent& event : table.events) {
        if (const int action = actionOf(event); action >= 0)
            node = &after(*node, action);
    }
    return node;
}

std::uint16_t HeadsUpTree::grow(const TableHand& hand) {
    const TableState& table = hand.state();
    const auto index = static_cast<std::uint16_t>(m_nodes.size());
    m_nodes.emplace_back();
    Node node;
    node.phase = table.phase;
    if (hand.isOver()) {
        node.player = table.seats[0].folded ? 1 : 0;
        node.stake = static_cast<std::uint8_t>(table.pot() / 2);
        node.showdown = table.playersIn() == 2;
    } else {
        node.player = static_cast<std::uint8_t>(table.toAct);
        node.actions = table.phase == TableState::Drawing ? maxActions : TableMove::Raise + 1;
        node.drawn = static_cast<std::uint8_t>(std::max(0, table.seats[table.toAct].drawn));
    }
    for (int action = 0; action < node.actions; ++action) {
        TableMove move{TableMove::Draw};
        if (table.phase == TableState::Drawing)
            move.discards = CardSet(hand.handOf(table.toAct).cards().first(action));
        else
            move.kind = static_cast<TableMove::Kind>(action);
        if (TableHand next = hand; next.play(move))
            node.next[action] = grow(next);
    }
    m_nodes[index] = node;
    return index;
}

/// Training waits mostly for memory, so all that one player's cards can need in one round lies side by side.
void HeadsUpTree::assignSlots() {
    std::map<std::tuple<int, bool, int>, std::vector<Node*>> groups;
    for (Node& node : m_nodes) {
        if (node.phase != TableState::Over)
            groups[{node.player, node.phase == TableState::LastBetting, node.drawn}].push_back(&node);
    }
    for (const auto& [key, group] : groups) {
        int width = 0;
        for (Node* node : group) {
            node->firstSlot = m_slotCount + width;
            width += node->actions;
        }
        for (Node* node : group)
            node->bucketStride = static_cast<std::uint16_t>(width);
        m_slotCount += width * group.front()->bucketCount();
    }
}

} // namespace parlor
