#include "models/poker/equity/RangeText.h"

#include "models/poker/CardSpelling.h"
#include "models/poker/CardText.h"

#include <QRegularExpression>

#include <optional>

namespace parlor {

namespace {

/// `QQ`, `AKs`, `AKo` or `AK`.
struct RankPattern {
    enum class Suits { Any, Same, Different };

    int high;
    int low;
    Suits suits;

    bool isPair() const { return high == low; }

    void addTo(HandRange& range) const {
        if (suits != Suits::Different)
            range.set(HandKind::of(high, low, true), true);
        if (suits != Suits::Same)
            range.set(HandKind::of(high, low, false), true);
    }
};

std::optional<RankPattern> readPattern(QStringView text) {
    using enum RankPattern::Suits;
    if (text.size() < 2)
        return std::nullopt;
    const auto first = static_cast<int>(cardSpelling::rankLetters.indexOf(text[0]));
    const auto second = static_cast<int>(cardSpelling::rankLetters.indexOf(text[1]));
    const QStringView suffix = text.sliced(2);
    if (first < 0 || second < 0 || (!suffix.isEmpty() && (first == second || (suffix != u"S" && suffix != u"O"))))
        return std::nullopt;
    return RankPattern{std::max(first, second) + Card::Two, std::min(first, second) + Card::Two,
                       suffix.isEmpty() ? Any
                       : suffix == u"S" ? Same
                                        : Different};
}

/// The two ends of a part; they are the same unless it has a plus or a dash.
std::optional<std::pair<RankPattern, RankPattern>> readEnds(QStringView part) {
    const qsizetype dash = part.indexOf(u'-');
    const bool rises = dash < 0 && part.endsWith(u'+');
    const std::optional<RankPattern> first = readPattern(dash >= 0 ? part.first(dash) : part.chopped(rises ? 1 : 0));
    std::optional<RankPattern> last = dash >= 0 ? readPattern(part.sliced(dash + 1)) : first;
    if (!first || !last)
        return std::nullopt;
    if (rises && first->isPair())
        last->high = last->low = Card::Ace;
    else if (rises)
        last->low = last->high - 1;
    return first->low <= last->low ? std::pair(*first, *last) : std::pair(*last, *first);
}

/// False if no row, column or diagonal of the grid joins the two.
bool addBetween(RankPattern from, RankPattern to, HandRange& range) {
    const bool bothRise = from.high - from.low == to.high - to.low;
    if (from.suits != to.suits || from.isPair() != to.isPair() || (!bothRise && from.high != to.high))
        return false;
    for (; from.low <= to.low; ++from.low, from.high += bothRise ? 1 : 0)
        from.addTo(range);
    return true;
}

QString plainSpelling(const QString& part) {
    static const QRegularExpression unseen("[\\s\\p{Z}\\p{Cf}\uFE0E\uFE0F]");
    static const QRegularExpression dash("[\\p{Pd}\u2212]");
    return part.toUpper().remove(unseen).replace(dash, "-").replace("10", "T");
}

/// A stretch of kinds along one line of the grid, strongest first.
struct KindRun {
    HandKind top;
    HandKind bottom;

    QString name() const {
        if (top.index() == bottom.index())
            return top.name();
        const bool reachesTop = top.isPair() ? top.high() == Card::Ace : top.low() + 1 == top.high();
        return reachesTop ? bottom.name() + u'+' : bottom.name() + u'-' + top.name();
    }
};

template <typename KindAt>
QStringList namesOfRuns(const HandRange& range, int highestRank, KindAt kindAt) {
    QStringList names;
    for (int rank = highestRank; rank >= Card::Two; --rank) {
        if (!range.containsAll(kindAt(rank)))
            continue;
        const HandKind top = kindAt(rank);
        while (rank > Card::Two && range.containsAll(kindAt(rank - 1)))
            --rank;
        names.append(KindRun{top, kindAt(rank)}.name());
    }
    return names;
}

} // namespace

Result<HandRange> RangeText::read(const QString& text) {
    static const QRegularExpression twoCards("^([2-9TJQKA][CDHS♣♦♥♠♧♢♡♤]){2}$");
    constexpr qsizetype longestQuote = 40;
    HandRange range;
    // This form turns the wide letters and commas of a Chinese keyboard into the usual ones.
    for (const QString& written : text.normalized(QString::NormalizationForm_KC).split(u',')) {
        const QString part = plainSpelling(written);
        const QString quote = written.trimmed().left(longestQuote);
        if (part == u"RANDOM") {
            range = HandRange::everyHand();
        } else if (const auto ends = readEnds(part)) {
            if (!addBetween(ends->first, ends->second, range))
                return Failure{tr("The two ends of \"%1\" do not match. Write 22-55, A2s-A5s or T9s-65s.").arg(quote)};
        } else if (twoCards.match(part).hasMatch()) {
            const Result<CardList> cards = CardText::read(part);
            if (!cards)
                return Failure{QStringLiteral("\"%1\": %2").arg(quote, cards.error())};
            range.add({cards->front(), cards->back()});
        } else if (!part.isEmpty()) {
            return Failure{tr("\"%1\" is not a hand or a range. Write parts like AhKh, QQ+, AJs, 22-55 or random, "
                              "with commas between them.")
                               .arg(quote)};
        }
    }
    if (range.size() == 0)
        return Failure{tr("There is no hand yet. Give two cards like AhKh, or a range like QQ+,AK.")};
    return range;
}

QString RangeText::write(const HandRange& range) {
    if (range.size() == HoleCards::count)
        return QStringLiteral("random");
    QStringList parts = namesOfRuns(range, Card::Ace, [](int rank) { return HandKind::of(rank, rank, false); });
    for (int high = Card::Ace; high > Card::Two; --high) {
        QStringList unsuited = namesOfRuns(range, high - 1, [high](int low) { return HandKind::of(high, low, false); });
        for (QString run : namesOfRuns(range, high - 1, [high](int low) { return HandKind::of(high, low, true); }))
            parts.append(unsuited.removeOne(QString(run).replace(u's', u'o')) ? run.remove(u's') : run);
        parts += unsuited;
    }
    for (int index = 0; index < HandKind::count; ++index) {
        const HandKind kind = HandKind::fromIndex(index);
        if (range.containsAll(kind))
            continue;
        for (const HoleCards hand : kind.hands()) {
            if (range.contains(hand))
                parts.append(hand.name());
        }
    }
    return parts.join(u',');
}

} // namespace parlor
