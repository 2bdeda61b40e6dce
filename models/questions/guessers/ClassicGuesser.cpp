#include "models/questions/guessers/ClassicGuesser.h"

namespace parlor {

NodeId ClassicGuesser::choose(Turns turns, int /*turnsLeft*/) const {
    return turns.empty() ? m_top : m_tree[turns.back().node].child(turns.back().reply == Reply::Yes);
}

Hunch ClassicGuesser::hunch(Turns turns) const {
    return {{}, m_tree[choose(turns, 1)].answers};
}

} // namespace parlor
