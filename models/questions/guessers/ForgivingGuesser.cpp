#include "models/questions/guessers/ForgivingGuesser.h"

#include <algorithm>
#include <cmath>

namespace parlor {

namespace {

/// How often a firm reply is taken to be wrong.
constexpr double slipRate = 0.055;
/// An answer that is still many questions away may not be reached in time, so each of them discounts it.
constexpr double patienceWithTime = 0.96;
constexpr double impatienceAtTheEnd = 0.4;
/// What a guess is worth in bits, for each unit of its chance.
constexpr double guessWorth = 2;
constexpr double guessWorthAtTheEnd = 4;
/// Less likely subtrees are not looked into, which bounds the work of a turn.
constexpr double negligibleShare = 1e-3;
/// A remembered reply counts as if this many people had said "don't know" as well.
constexpr double memoryDoubt = 0.5;
constexpr std::size_t favouriteCount = 3;

double coinEntropy(double chance) {
    return -chance * std::log2(chance) - (1 - chance) * std::log2(1 - chance);
}

/// How much likelier than a coin's toss `reply` is, for an object to which a yes is due with the chance `yes`.
double replyFit(Reply reply, double yes) {
    return 1 + leaningOf(reply) * (1 - 2 * slipRate) * (2 * yes - 1);
}

} // namespace

/// Calls `visit(entry, share, yesShare)` from the top down, with each entry's part of the whole weight.
template <typename Visit>
void ForgivingGuesser::spread(const std::vector<double>& weights, double leastShare, Visit visit) const {
    std::vector<std::pair<int, double>> pending;
    if (weights[0] > 0)
        pending.emplace_back(0, 1);
    while (!pending.empty()) {
        const auto [entry, share] = pending.back();
        pending.pop_back();
        if (!m_index.isQuestion(entry)) {
            visit(entry, share, 0.0);
            continue;
        }
        const int no = m_index.noSide(entry);
        const double scale = share / (weights[entry + 1] + weights[no]);
        visit(entry, share, weights[entry + 1] * scale);
        // The heavier side is always followed, so that at least one answer is reached.
        const int heavier = weights[entry + 1] >= weights[no] ? entry + 1 : no;
        for (const int side : {no, entry + 1}) {
            if (side == heavier || weights[side] * scale > leastShare)
                pending.emplace_back(side, weights[side] * scale);
        }
    }
}

ForgivingGuesser::ForgivingGuesser(QuestionTree tree, NodeId top, const QList<RememberedReply>& remembered,
                                   const JobControl* control)
    : m_tree(std::move(tree)), m_index(m_tree, top, control) {
    for (const RememberedReply& reply : remembered)
        addMemory(reply);
    std::ranges::sort(m_memories, {}, [](const Memory& memory) { return std::pair(memory.entry, memory.question); });
}

NodeId ForgivingGuesser::choose(Turns turns, int turnsLeft) const {
    std::vector<int> asked;
    for (const RoundTurn& turn : turns)
        asked.push_back(topicOf(turn));
    // Doubting a person who is right must not cost the game, so the last turns that their path needs are kept for it.
    // Where the tree is too deep to promise that, keeping them would only waste them.
    const auto turnsNeeded = [this](int entry) { return m_tree[m_index[entry].node].height + 1; };
    const int walked = turnsNeeded(0) <= std::ssize(turns) + turnsLeft ? followReplies(turns, asked) : -1;
    if (walked >= 0 && turnsNeeded(walked) == turnsLeft)
        return m_index[walked].node;

    const double patience = patienceWithTime * (1 - impatienceAtTheEnd / (turnsLeft + 1));
    int question = -1;
    int guess = -1;
    double mostBits = 0;
    double bestChance = 0;
    for (const Tally& topic : tally(weigh(turns, patience))) {
        if (!m_index.isQuestion(topic.bestEntry)) {
            if (guess < 0 || topic.share > bestChance)
                std::tie(guess, bestChance) = std::pair(topic.bestEntry, topic.share);
        } else if (topic.certainty > mostBits && std::ranges::find(asked, topic.topic) == asked.end()) {
            if (const double bits = coinEntropy(0.5 + topic.bias) - 1 + topic.certainty; bits > mostBits)
                std::tie(question, mostBits) = std::pair(topic.bestEntry, bits);
        }
    }
    if (guess < 0)
        return noNode;
    const bool isTimeToGuess =
        question < 0 || turnsLeft <= 1 || bestChance * (guessWorth + guessWorthAtTheEnd / turnsLeft) > mostBits;
    return m_index[isTimeToGuess ? guess : question].node;
}

Hunch ForgivingGuesser::hunch(Turns turns) const {
    Hunch hunch;
    const std::vector<double> weights = weigh(turns, 1);
    std::vector<double> chances(m_index.topics().size());
    spread(weights, 0, [&](int entry, double share, double) {
        if (!m_index.isQuestion(entry))
            chances[m_index[entry].topic] += share;
    });
    double bits = 0;
    for (int topic = 0; topic < m_index.topics().size(); ++topic) {
        const double chance = chances[topic];
        if (chance <= 0)
            continue;
        bits -= chance * std::log2(chance);
        const auto place = std::ranges::upper_bound(hunch.favourites, chance, std::greater(), &Suspect::chance);
        hunch.favourites.insert(place, {m_index[m_index.entriesOf(topic).front()].node, chance});
        if (hunch.favourites.size() > favouriteCount)
            hunch.favourites.pop_back();
    }
    hunch.likelyAnswers = hunch.favourites.empty() ? 0 : static_cast<int>(std::lround(std::exp2(bits)));
    return hunch;
}

NodeId ForgivingGuesser::bestFit(Turns turns) const {
    std::vector<RoundTurn> questions(turns.begin(), turns.end());
    std::erase_if(questions, [this](const RoundTurn& turn) { return !m_tree[turn.node].isQuestion(); });
    int best = m_index.size() - 1;
    double bestShare = 0;
    spread(weigh(questions, 1), 0, [&](int entry, double share, double) {
        if (!m_index.isQuestion(entry) && share > bestShare)
            std::tie(best, bestShare) = std::pair(entry, share);
    });
    return m_index[best].node;
}

void ForgivingGuesser::addMemory(const RememberedReply& remembered) {
    const int answer = m_index.topics().find(remembered.answer, false);
    const int question = m_index.topics().find(remembered.question, true);
    if (answer < 0 || question < 0)
        return;
    const double yes = (remembered.yes + memoryDoubt / 2) / (remembered.yes + remembered.no + memoryDoubt);
    for (const int entry : m_index.entriesOf(answer)) {
        // Where the question has come onto the answer's path, the tree knows better.
        const auto isAbove = [&](int asker) { return asker < entry && entry < m_index[asker].end; };
        if (std::ranges::none_of(m_index.entriesOf(question), isAbove))
            m_memories.push_back({entry, question, yes});
    }
}

int ForgivingGuesser::topicOf(const RoundTurn& turn) const {
    return m_index.topics().find(m_tree[turn.node].text, m_tree[turn.node].isQuestion());
}

/// Where a classic round would be after these replies; -1 if they have led nowhere.
int ForgivingGuesser::followReplies(Turns turns, const std::vector<int>& topics) const {
    for (int entry = 0;;) {
        const auto turn = std::ranges::find(topics, m_index[entry].topic);
        if (turn == topics.end())
            return entry;
        const Reply reply = turns[turn - topics.begin()].reply;
        if (!m_index.isQuestion(entry) || reply == Reply::DontKnow)
            return -1;
        entry = leaningOf(reply) > 0 ? entry + 1 : m_index.noSide(entry);
    }
}

/// For each entry, the weight of all the answers below it, counting only the replies to its parent and to lower ones.
std::vector<double> ForgivingGuesser::weigh(Turns turns, double discount) const {
    std::vector<double> weights(m_index.size(), discount);
    for (int entry = 0; entry < m_index.size(); ++entry) {
        if (const int earlier = m_index[entry].earlier; earlier >= 0) {
            // The reply is the earlier one, so what lies on the other side here is at odds with itself.
            const bool wasYes = entry < m_index.noSide(earlier);
            weights[entry + 1] = wasYes ? 1 : slipRate;
            weights[m_index.noSide(entry)] = wasYes ? slipRate : 1;
        }
    }
    for (const RoundTurn& turn : turns)
        weighPaths(turn, weights);
    for (const RoundTurn& turn : turns)
        weighAnswers(turn, weights);
    for (int entry = m_index.size() - 1; entry >= 0; --entry) {
        if (m_index.isQuestion(entry))
            weights[entry] *= weights[entry + 1] + weights[m_index.noSide(entry)];
    }
    return weights;
}

void ForgivingGuesser::weighPaths(const RoundTurn& turn, std::vector<double>& weights) const {
    for (const int entry : m_index.entriesOf(topicOf(turn))) {
        if (m_index.isQuestion(entry) && m_index[entry].earlier < 0) {
            weights[entry + 1] = replyFit(turn.reply, 1);
            weights[m_index.noSide(entry)] = replyFit(turn.reply, 0);
        }
    }
}

/// Applies what a turn says about single answers: a refused guess, or a reply that people gave before.
void ForgivingGuesser::weighAnswers(const RoundTurn& turn, std::vector<double>& weights) const {
    const int topic = topicOf(turn);
    if (!m_tree[turn.node].isQuestion()) {
        for (const int entry : m_index.entriesOf(topic))
            weights[entry] = 0;
    }
    for (const Memory& memory : m_memories) {
        if (memory.question == topic)
            weights[memory.entry] *= replyFit(turn.reply, memory.yes);
    }
}

std::vector<ForgivingGuesser::Tally> ForgivingGuesser::tally(const std::vector<double>& weights) const {
    std::vector<Tally> tallies;
    std::vector<int> placeOfTopic(m_index.topics().size(), -1);
    const auto count = [&](int entry, double share, double bias, double certainty) {
        int& place = placeOfTopic[m_index[entry].topic];
        if (place < 0) {
            place = static_cast<int>(tallies.size());
            tallies.push_back({m_index[entry].topic, entry});
        }
        Tally& topic = tallies[place];
        if (share > topic.bestShare)
            std::tie(topic.bestEntry, topic.bestShare) = std::pair(entry, share);
        topic.share += share;
        topic.bias += bias;
        topic.certainty += certainty;
    };
    const double firmCertainty = 1 - coinEntropy(slipRate);
    spread(weights, negligibleShare, [&](int entry, double share, double yesShare) {
        if (m_index[entry].earlier < 0)
            count(entry, share, (2 * yesShare - share) * (0.5 - slipRate), share * firmCertainty);
        auto memory = std::ranges::lower_bound(m_memories, entry, {}, &Memory::entry);
        for (; memory != m_memories.end() && memory->entry == entry; ++memory) {
            const double yes = replyFit(Reply::Yes, memory->yes) / 2;
            count(m_index.entriesOf(memory->question).front(), 0, share * (yes - 0.5), share * (1 - coinEntropy(yes)));
        }
    });
    return tallies;
}

} // namespace parlor
