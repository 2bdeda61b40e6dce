#include "models/guess/LiarsStrategy.h"

#include <algorithm>
#include <array>

namespace parlor {

namespace {

using Run = LiarsStrategy::Run;
using Runs = LiarsStrategy::Runs;

/// Searching from this many questions before the end takes a frame or so, and meets every known worst case.
constexpr int searchedQuestions = 20;

/// The ways of placing up to [k] lies among [q] answers.
constexpr auto placings = [] {
    std::array<std::array<quint64, LiarsStrategy::maxLies + 1>, 64> ways{};
    for (std::size_t questions = 0; questions < ways.size(); ++questions) {
        for (std::size_t lies = 0; lies < ways[0].size(); ++lies)
            ways[questions][lies] =
                questions == 0 || lies == 0 ? 1 : ways[questions - 1][lies] + ways[questions - 1][lies - 1];
    }
    return ways;
}();

quint64 countOf(const Runs& runs) {
    quint64 count = 0;
    for (const Run& run : runs)
        count += run.count;
    return count;
}

quint64 volume(const Runs& runs, int questions) {
    quint64 sum = 0;
    for (const Run& run : runs)
        sum += run.count * placings[questions][run.spareLies];
    return sum;
}

bool fitsIn(const Runs& runs, int questions) {
    return volume(runs, questions) <= quint64{1} << questions;
}

Runs afterAnswer(const Runs& runs, quint64 numbersBelow, bool greater) {
    Runs result;
    const auto add = [&result](quint64 count, int spareLies) {
        if (count == 0 || spareLies < 0)
            return;
        if (!result.isEmpty() && result.last().spareLies == spareLies)
            result.last().count += count;
        else
            result.append({count, spareLies});
    };
    for (const Run& run : runs) {
        const quint64 below = std::min(run.count, numbersBelow);
        numbersBelow -= below;
        add(below, run.spareLies - (greater ? 1 : 0));
        add(run.count - below, run.spareLies - (greater ? 0 : 1));
    }
    return result;
}

/// The splits on either side of perfect balance, the better one first.
std::array<quint64, 2> balancedSplits(const Runs& runs, int questions) {
    // What a number adds to one answer's volume, less what it adds to the other's.
    const auto weight = [&ways = placings[questions - 1]](const Run& run) {
        return ways[run.spareLies] - (run.spareLies > 0 ? ways[run.spareLies - 1] : 0);
    };
    quint64 half = 0;
    for (const Run& run : runs)
        half += run.count * weight(run);
    half /= 2;
    quint64 below = 0;
    for (const Run& run : runs) {
        const quint64 taken = weight(run) == 0 ? run.count : std::min(run.count, half / weight(run));
        below += taken;
        half -= taken * weight(run);
        if (taken < run.count)
            break;
    }
    const auto worseVolume = [&](quint64 split) {
        return std::max(volume(afterAnswer(runs, split, false), questions - 1),
                        volume(afterAnswer(runs, split, true), questions - 1));
    };
    const quint64 last = countOf(runs) - 1;
    std::array splits{std::clamp<quint64>(below, 1, last), std::clamp<quint64>(below + 1, 1, last)};
    if (worseVolume(splits[1]) < worseVolume(splits[0]))
        std::swap(splits[0], splits[1]);
    return splits;
}

} // namespace

LiarsStrategy::Plan LiarsStrategy::plan(const Runs& runs) {
    int questions = 1;
    while (!fitsIn(runs, questions))
        ++questions;
    if (questions > searchedQuestions)
        return {balancedSplits(runs, questions)[0], questions, false};
    while (!canFinish(runs, questions))
        ++questions;
    return {*winningSplit(runs, questions), questions, true};
}

bool LiarsStrategy::canFinish(const Runs& runs, int questions) {
    if (countOf(runs) <= 1)
        return true;
    const Known known = m_known.value(runs);
    if (questions >= known.enough)
        return true;
    if (questions <= known.tooFew || !fitsIn(runs, questions))
        return false;
    const bool can = winningSplit(runs, questions).has_value();
    Known& learned = m_known[runs];
    (can ? learned.enough : learned.tooFew) = questions;
    return can;
}

std::optional<quint64> LiarsStrategy::winningSplit(const Runs& runs, int questions) {
    for (const quint64 split : balancedSplits(runs, questions)) {
        if (canFinish(afterAnswer(runs, split, false), questions - 1) &&
            canFinish(afterAnswer(runs, split, true), questions - 1))
            return split;
    }
    return std::nullopt;
}

} // namespace parlor
