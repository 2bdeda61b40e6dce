#pragma once

#include "models/poker/table/TableState.h"

#include <vector>

namespace parlor {

class TableHand;

/// Every course that a hand between two deep stacks can take, as an onlooker sees it. Player 0 has the button. A bet's
/// actions are numbered as TableMove::Kind, and a draw's by the number of cards.
class HeadsUpTree {
public:
    static constexpr int maxActions = PokerHand::fullSize + 1;

    struct Node {
        TableState::Phase phase = TableState::Over;
        std::uint8_t player = 0;  ///< who is on turn; at the end of a hand without a showdown, who won
        std::uint8_t actions = 0; ///< 0 at the end of the hand
        std::uint8_t drawn = 0;   ///< how many cards that player drew
        std::uint8_t stake = 0;   ///< at the end of the hand, what the loser loses
        bool showdown = false;
        std::array<std::uint16_t, maxActions> next{}; ///< 0 for an action that is not allowed
        std::uint16_t bucketStride = 0;
        int firstSlot = 0;

        /// A strategy holds one number for each node, bucket and action. This is the place of that for action 0.
        int slotOf(int bucket) const { return firstSlot + bucket * bucketStride; }
        int bucketCount() const;
    };

    /// Built on first use, by playing the rules through.
    static const HeadsUpTree& standard();

    /// -1 for what is no player's choice.
    static int actionOf(const TableEvent& event);

    const Node& root() const { return m_nodes.front(); }
    const Node& after(const Node& node, int action) const { return m_nodes[node.next[action]]; }
    const std::vector<Node>& nodes() const { return m_nodes; }
    int slotCount() const { return m_slotCount; }

    /// Where that hand stands; null with more than two seats or once a player is all in.
    const Node* find(const TableState& table) const;

private:
    HeadsUpTree();
    std::uint16_t grow(const TableHand& hand);
    void assignSlots();

    std::vector<Node> m_nodes;
    int m_slotCount = 0;
};

} // namespace parlor
