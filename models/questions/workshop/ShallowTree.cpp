#include "models/questions/workshop/ShallowTree.h"

#include "models/questions/tree/TextKeys.h"
#include "models/questions/workshop/Lookahead.h"

#include <QCoreApplication>
#include <QSet>

#include <numeric>
#include <set>

namespace parlor {

namespace {

/// Grows the tree from the top. It counts replies only on a question's smaller side, and gets the larger side's by
/// subtraction, so that a lopsided tree takes no longer than an even one.
class ShallowGrower {
    Q_DECLARE_TR_FUNCTIONS(ShallowGrower)

public:
    ShallowGrower(const Traits& traits, const BuildOptions& options, JobControl& control)
        : m_traits(traits),
          m_maxCopies(options.maxCopies),
          m_namingQuestion(options.namingQuestion.isEmpty() ? tr("Is it %1?") : options.namingQuestion),
          m_control(control),
          m_copies(traits.things().size(), 1) {}

    std::optional<BuiltTree> grow() {
        m_pending.push_back(everything());
        while (!m_pending.empty() && !m_control.stop) {
            Branch branch = std::move(m_pending.back());
            m_pending.pop_back();
            if (const std::optional<Tally> chosen = choose(branch))
                split(std::move(branch), *chosen);
            else
                addAnswers(branch);
        }
        if (m_control.stop)
            return std::nullopt;
        return BuiltTree{m_nodes.take(), {m_alike.begin(), m_alike.end()}, m_depthSum / m_answers};
    }

private:
    struct Tally {
        int question = 0;
        int yes = 0;
        int no = 0;
    };

    struct Branch {
        std::vector<int> things;
        std::vector<Tally> tallies; ///< of the questions that may still part them
        int depth = 0;
    };

    static void dropSettled(std::vector<Tally>& tallies) {
        std::erase_if(tallies, [](const Tally& tally) { return tally.yes == 0 || tally.no == 0; });
    }

    Branch everything() const {
        Branch all;
        all.things.resize(m_traits.things().size());
        std::iota(all.things.begin(), all.things.end(), 0);
        for (int question = 0; question < m_traits.questions().size(); ++question)
            all.tallies.push_back({question});
        count(all.things, all.tallies);
        dropSettled(all.tallies);
        return all;
    }

    void count(const std::vector<int>& things, std::vector<Tally>& tallies) const {
        for (const int thing : things) {
            if (m_control.stop)
                return;
            for (Tally& tally : tallies) {
                const int cell = static_cast<int>(m_traits.at(thing, tally.question));
                tally.yes += cell & 1;
                tally.no += cell >> 1;
            }
        }
    }

    std::optional<Tally> choose(const Branch& branch) const {
        const int size = static_cast<int>(branch.things.size());
        std::optional<Tally> chosen;
        qint64 leastWeight = std::numeric_limits<qint64>::max();
        for (const Tally& tally : branch.tallies) {
            // Least for even sides. A thing with no reply weighs on both.
            const qint64 yesSide = size - tally.no;
            const qint64 noSide = size - tally.yes;
            const qint64 weight = yesSide * yesSide + noSide * noSide;
            if (weight < leastWeight && (m_maxCopies > 0 || tally.yes + tally.no == size)) {
                leastWeight = weight;
                chosen = tally;
            }
        }
        // Up to five things, the most even question is the best.
        if (!chosen || size <= 5 || size > Lookahead::maxThings || chosen->yes + chosen->no < size)
            return chosen;
        std::vector<int> questions(branch.tallies.size());
        std::ranges::transform(branch.tallies, questions.begin(), &Tally::question);
        return branch.tallies[Lookahead(m_traits, branch.things, questions).best()];
    }

    void split(Branch branch, const Tally& chosen) {
        m_nodes.add(true, m_traits.questions().at(chosen.question));
        const bool yesIsSmaller = chosen.yes < chosen.no;
        const Traits::Cell smallerReply = yesIsSmaller ? Traits::Cell::Yes : Traits::Cell::No;
        Branch smaller{{}, branch.tallies, ++branch.depth};
        std::vector<int> onBothSides;
        std::erase_if(branch.things, [&](int thing) {
            const Traits::Cell cell = m_traits.at(thing, chosen.question);
            if (cell == smallerReply) {
                smaller.things.push_back(thing);
            } else if (cell == Traits::Cell::Unknown && m_copies[thing] < m_maxCopies) {
                ++m_copies[thing];
                onBothSides.push_back(thing);
            }
            return cell == smallerReply;
        });
        for (Tally& tally : smaller.tallies)
            tally = {tally.question};
        count(smaller.things, smaller.tallies);
        for (std::size_t place = 0; place < branch.tallies.size(); ++place) {
            branch.tallies[place].yes -= smaller.tallies[place].yes;
            branch.tallies[place].no -= smaller.tallies[place].no;
        }
        count(onBothSides, smaller.tallies);
        const auto copies = smaller.things.insert(smaller.things.end(), onBothSides.begin(), onBothSides.end());
        std::inplace_merge(smaller.things.begin(), copies, smaller.things.end());
        dropSettled(branch.tallies);
        dropSettled(smaller.tallies);
        smaller.tallies.shrink_to_fit();
        m_pending.push_back(std::move(yesIsSmaller ? branch : smaller));
        m_pending.push_back(std::move(yesIsSmaller ? smaller : branch));
    }

    void addAnswers(Branch& branch) {
        if (branch.things.size() > 1) {
            QSet<QString> names;
            std::erase_if(branch.things, [&](int thing) {
                const qsizetype known = names.size();
                names.insert(textKey(m_traits.things().at(thing)));
                return names.size() == known;
            });
        }
        for (const int thing : branch.things) {
            if (thing != branch.things.back()) {
                m_nodes.add(true, m_namingQuestion.arg(m_traits.things().at(thing)));
                ++branch.depth;
            }
            m_nodes.add(false, m_traits.things().at(thing));
            m_depthSum += branch.depth;
            ++m_answers;
        }
        if (branch.things.size() > 1)
            m_alike.insert(branch.things);
        m_control.progress = std::min(1.0, m_answers / static_cast<double>(m_copies.size()));
    }

    const Traits& m_traits;
    int m_maxCopies;
    QString m_namingQuestion;
    JobControl& m_control;
    std::vector<int> m_copies;
    std::vector<Branch> m_pending;
    TreeBuilder m_nodes;
    std::set<std::vector<int>> m_alike;
    double m_depthSum = 0;
    int m_answers = 0;
};

} // namespace

std::optional<BuiltTree> buildShallowTree(const Traits& traits, const BuildOptions& options, JobControl& control) {
    if (traits.things().isEmpty())
        return std::nullopt;
    return ShallowGrower(traits, options, control).grow();
}

} // namespace parlor
