#include "models/poker/draw/strategy/HoldWords.h"

#include "models/poker/CardSpelling.h"
#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"

#include <QLocale>

#include <map>

namespace parlor {

namespace {

QString rankSign(int bit) {
    return bit == Card::Ten - Card::Two ? QStringLiteral("10") : QString(cardSpelling::rankLetters[bit]);
}

/// "K-Q-10"
QString rankSigns(RankBits ranks) {
    QStringList signs;
    for (; ranks != 0; ranks &= ranks - 1)
        signs.prepend(rankSign(std::countr_zero(ranks)));
    return signs.join(u'-');
}

/// The set bits as runs: "2–4, A".
QString runsOf(unsigned bits, QString (*signOf)(int bit)) {
    QStringList runs;
    while (bits != 0) {
        const int first = std::countr_zero(bits);
        const int length = std::countr_one(bits >> first);
        runs.append(length == 1 ? signOf(first) : signOf(first) + u'–' + signOf(first + length - 1));
        bits &= ~0U << (first + length);
    }
    return runs.join(QStringLiteral(", "));
}

/// The draws that bring what a hold of that shape is aiming at; nothing for a hold with no one aim.
std::optional<qint64> drawsMaking(HoldKind::Shape shape, const CategoryCounts& counts) {
    using enum HandCategory;
    switch (shape) {
    case HoldKind::Shape::ToRoyal: return counts[RoyalFlush];
    case HoldKind::Shape::ToStraightFlush: return counts[StraightFlush] + counts[RoyalFlush];
    case HoldKind::Shape::ToFlush: return counts[Flush];
    case HoldKind::Shape::ToStraight: return counts[Straight];
    default: return std::nullopt;
    }
}

/// With two decimals, or as many as tell the two apart.
std::pair<QString, QString> writtenApart(double first, double second) {
    const QLocale locale;
    int decimals = 2;
    while (first != second && decimals < 9 &&
           locale.toString(first, 'f', decimals) == locale.toString(second, 'f', decimals))
        ++decimals;
    return {locale.toString(first, 'f', decimals), locale.toString(second, 'f', decimals)};
}

} // namespace

QString HoldWords::titleOf(HoldKind kind, const VideoPoker& game) {
    if (kind.shape == HoldKind::Shape::Made)
        return game.finalHands[kind.finalHand].name();
    const QString phrase = phraseOf(kind, game);
    return phrase.left(1).toUpper() + phrase.mid(1);
}

QString HoldWords::detailOf(const StrategyCard::Line& line) {
    using enum HoldKind::Shape;
    const HoldKind first = line.kinds.front();
    QStringList parts;
    if (first.shape == ToStraightFlush ||
        (first.shape == ToStraight && (first.size < 4 || first.wilds > 0 || first.gaps > 1)))
        parts.append(first.gaps == 0 ? tr("no gap") : tr("%n gap(s)", nullptr, first.gaps));
    QStringList rankLists;
    RankBits ranks = 0;
    unsigned highCounts = 0;
    for (const HoldKind kind : line.kinds) {
        rankLists.append(rankSigns(kind.ranks));
        ranks |= kind.ranks;
        highCounts |= 1U << kind.highCards;
    }
    const bool isPair = first.shape == HighPair || first.shape == LowPair;
    if (line.isOrdered() || (first.shape == ToRoyal && !line.isWholeFamily))
        parts.append(rankLists.join(QStringLiteral(", ")));
    else if (isPair || (first.shape == OfAKind && !line.isWholeFamily))
        parts.append(runsOf(ranks, rankSign));
    else if (!line.isWholeFamily)
        parts.append(tr("high cards: %1").arg(runsOf(highCounts, [](int count) { return QString::number(count); })));
    return parts.join(QStringLiteral("; "));
}

QString HoldWords::sectionOf(int wilds, const VideoPoker& game) {
    switch (game.wild) {
    case VideoPoker::Wild::Deuces: return wilds == 0 ? tr("With no deuce") : tr("With %n deuce(s)", nullptr, wilds);
    case VideoPoker::Wild::Joker: return wilds == 0 ? tr("Without the joker") : tr("With the joker");
    case VideoPoker::Wild::None: break;
    }
    return {};
}

QString HoldWords::cardRules(const VideoPoker& game) {
    QStringList rules{tr("Keep the first line that your hand has, and within a list, the first that fits.")};
    if (game.wild != VideoPoker::Wild::None)
        rules.append(tr("Wild cards are always kept, and count among a line's cards."));
    if (game.highRanks() != 0)
        rules.append(tr("High cards are %1.").arg(runsOf(game.highRanks(), rankSign)));
    const bool lacksTwos = game.wild == VideoPoker::Wild::Deuces;
    rules.append(
        tr("A gap is a missing rank between the cards; with little room below, %1 counts as one gap and %2 as two.")
            .arg(lacksTwos ? u"4-5-6" : u"2-3-4", lacksTwos ? u"3-4-5" : u"A-2-3"));
    return rules.join(u' ');
}

QString HoldWords::why(const PokerHand& hand, const QList<Hold>& holds, int chosenRow, const PayTable& payTable) {
    const auto kindOf = [&](const Hold& hold) { return HoldKind::of(hold, hand, payTable); };
    const Hold& best = holds.front();
    const HoldKind kind = kindOf(best);
    const auto isAlternative = [&](const Hold& hold) {
        return hold.expectedPay < best.expectedPay && kindOf(hold).isNamed() &&
               kindOf(hold).broadly() != kind.broadly();
    };
    const auto alternative = std::ranges::find_if(holds, isAlternative);
    const Hold& rival = chosenRow > 0 ? holds[chosenRow] : alternative != holds.end() ? *alternative : holds[1];
    const auto nameOf = [&](const Hold& hold, bool needsCards) {
        if (hold.kept.isEmpty())
            return tr("five new cards");
        return needsCards || !kindOf(hold).isNamed() ? PokerNames::symbolsOf(hold.kept.cards())
                                                     : phraseOf(kindOf(hold), payTable.game());
    };
    const bool areAlike = kindOf(rival).broadly() == kind.broadly();
    const QString advice = best.kept.isEmpty() ? tr("Draw five new cards") : tr("Keep %1").arg(nameOf(best, areAlike));
    const QString reason = reasonFor(best, kind, payTable);
    const auto [worth, rivalWorth] = writtenApart(best.expectedPay, rival.expectedPay);
    if (rival.expectedPay == best.expectedPay) {
        //: The advice, its reason, its expected payout, and another hold.
        return tr("%1: %2, which is worth %3, the same as %4.").arg(advice, reason, worth, nameOf(rival, areAlike));
    }
    //: The advice, its reason, its expected payout, and the payout and name of another hold.
    const QString sentence = chosenRow > 0 ? tr("%1: %2, which is worth %3 against %4 for your choice, %5.")
                                           : tr("%1: %2, which is worth %3 against %4 for %5.");
    return sentence.arg(advice, reason, worth, rivalWorth, nameOf(rival, areAlike));
}

QString HoldWords::phraseOf(HoldKind kind, const VideoPoker& game) {
    using enum HoldKind::Shape;
    const auto bySize = [kind](int least, const QStringList& phrases) { return phrases.value(kind.size - least); };
    const bool isJoker = game.wild == VideoPoker::Wild::Joker;
    switch (kind.shape) {
    case OnlyWilds:
        return kind.wilds == 0   ? tr("five new cards")
               : isJoker         ? tr("only the joker")
               : kind.wilds == 1 ? tr("only the deuce")
                                 : tr("only the deuces");
    case Made: return tr("all five cards");
    case OfAKind: return bySize(2, {tr("a pair"), tr("three of a kind"), tr("four of a kind")});
    case LowPair: return tr("a low pair");
    case HighPair: return tr("a high pair");
    case TwoPair: return tr("two pair");
    case ToRoyal:
        return bySize(2, {tr("two to a royal flush"), tr("three to a royal flush"), tr("four to a royal flush")});
    case ToStraightFlush: return bySize(3, {tr("three to a straight flush"), tr("four to a straight flush")});
    case ToFlush: return bySize(3, {tr("three to a flush"), tr("four to a flush")});
    case ToStraight:
        if (kind.size == 4 && kind.wilds == 0)
            return kind.gaps == 0 ? tr("four to an open straight") : tr("four to an inside straight");
        return bySize(3, {tr("three to a straight"), tr("four to a straight")});
    case HighCards:
        return bySize(1 + kind.wilds,
                      {tr("one high card"), tr("two unsuited high cards"), tr("three unsuited high cards")});
    case OneCard: return isJoker ? tr("the joker and one card") : tr("one card beside the wild ones");
    case Unnamed: break;
    }
    return tr("an unusual hold");
}

QString HoldWords::reasonFor(const Hold& hold, HoldKind kind, const PayTable& payTable) {
    if (kind.shape == HoldKind::Shape::Made)
        return tr("they pay as they are (%1)").arg(titleOf(kind, payTable.game()));
    const QLocale locale;
    const qint64 draws = hold.outcomes.counts.total();
    qint64 paying = 0;
    std::map<int, qint64> byPay;
    for (int place = 0; place < payTable.game().finalHandCount(); ++place) {
        if (const qint64 hands = hold.outcomes.finalHands[place]; hands > 0) {
            byPay[payTable.pay(place)] += hands;
            paying += payTable.pay(place) > 0 ? hands : 0;
        }
    }
    const auto shareOf = [draws](qint64 part) {
        return PokerNumbers::significantPercent(static_cast<double>(part) / static_cast<double>(draws), 2);
    };
    if (const std::optional<qint64> making = drawsMaking(kind.shape, hold.outcomes.counts); making > 0) {
        const QString all = locale.toString(draws);
        const QString some = locale.toString(*making);
        const QString makers =
            kind.size == 4
                ? (*making == 1 ? tr("1 of %1 cards makes it").arg(all) : tr("%1 of %2 cards make it").arg(some, all))
                : (*making == 1 ? tr("1 of %1 draws makes it").arg(all) : tr("%1 of %2 draws make it").arg(some, all));
        //: %1 says how many cards or draws make the hand that is aimed at. The others make another paying hand.
        return paying > *making
                   ? tr("%1 and %Ln other(s) pay too", nullptr, static_cast<int>(paying - *making)).arg(makers)
                   : makers;
    }
    if (paying < draws)
        return tr("%1 of draws end in a paying hand").arg(shareOf(paying));
    const auto [leastPay, leastDraws] = *byPay.begin();
    return leastDraws == draws ? tr("every draw pays %1").arg(locale.toString(leastPay))
                               : tr("%1 is certain and %2 of draws pay more")
                                     .arg(locale.toString(leastPay), shareOf(draws - leastDraws));
}

} // namespace parlor
