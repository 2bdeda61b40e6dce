#include "models/poker/odds/HandLog.h"

#include "models/common/LineReader.h"
#include "models/common/SafeSave.h"
#include "models/common/TextFile.h"
#include "models/poker/engine/EveryHand.h"

#include <QDir>
#include <QLocale>

#include <filesystem>

namespace parlor {

namespace {

/// The pieces of a log's lines, encoded once.
class LogSpelling {
public:
    LogSpelling() {
        for (int index = 0; index < Card::count; ++index)
            m_cards[index] = Card::fromIndex(index).toString(Card::Form::Symbols).toStdString() + ' ';
        for (const HandCategory category : DeckSetup{DeckKind::Joker}.categories()) {
            const std::string label = logLabel(category).latin1();
            m_endings[static_cast<std::size_t>(category)] = (label.empty() ? "" : "   " + label) + '\n';
        }
    }

    void append(const DealtHand& hand, std::string& text) const {
        for (const Card card : hand.cards)
            text += m_cards[card.index()];
        for (int joker = 0; joker < hand.jokers; ++joker)
            text += "Joker ";
        text.pop_back();
        text += m_endings[static_cast<std::size_t>(hand.category)];
    }

    double meanLineSize(int cardsPerHand) const {
        double size = static_cast<double>(m_cards.front().size()) * cardsPerHand - 1;
        for (const HandCategory category : handCategories)
            size += exactCounts(cardsPerHand).share(category) *
                    static_cast<double>(m_endings[static_cast<std::size_t>(category)].size());
        return size;
    }

private:
    std::array<std::string, Card::count> m_cards;
    std::array<std::string, handCategoryCount + 1> m_endings;
};

} // namespace

Status HandLog::checkRoom(const QString& path, int cardsPerHand, qint64 hands) {
    const auto needed = static_cast<qint64>(LogSpelling().meanLineSize(cardsPerHand) * static_cast<double>(hands));
    // Not QStorageInfo, which finds no disk inside a chroot.
    std::error_code unknown;
    const auto room =
        static_cast<qint64>(std::filesystem::space(QFileInfo(path).absolutePath().toStdU16String(), unknown).available);
    if (SafeSave::isStream(path) || unknown || needed <= room)
        return Success{};
    const auto size = [](qint64 bytes) { return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat); };
    return Failure{tr("Cannot save %1: the log would take about %2, and the disk has %3 free. Deal fewer hands.")
                       .arg(QDir::toNativeSeparators(path), size(needed), size(room))};
}

Result<CategoryCounts> HandLog::write(const QString& path, HandSource source, qint64 hands,
                                      const std::function<bool(qint64 written)>& keepGoing) {
    constexpr qint64 linesPerWrite = 20'000;
    if (const Status room = checkRoom(path, source.cardsPerHand, hands); !room)
        return room.failure();
    const LogSpelling spelling;
    SafeSave file(path);
    HandStream stream(source);
    CategoryCounts counts;
    std::string text;
    while (file.write(text) && stream.position() < hands) {
        if (!keepGoing(stream.position()))
            return Failure{tr("%1 was not saved, as saving was stopped.").arg(QDir::toNativeSeparators(path))};
        text.clear();
        for (qint64 left = std::min(linesPerWrite, hands - stream.position()); left > 0; --left) {
            const DealtHand hand = stream.next();
            ++counts[hand.category];
            spelling.append(hand, text);
        }
    }
    if (const Status saved = file.commit(); !saved)
        return saved.failure();
    return counts;
}

Status HandLog::addLine(const QString& line, OddsSample& sample) {
    const Result<LineOfHands> hands = CardText::readHands(line);
    if (!hands)
        return hands.failure();
    if (sample.hands() == 0 && !hands->isEmpty())
        sample.cardsPerHand = hands->front().size();
    for (const CardSet hand : *hands) {
        if (hand.size() != sample.cardsPerHand)
            return Failure{tr("This hand has %1 cards, but the file's first has %2.")
                               .arg(QString::number(hand.size()), QString::number(sample.cardsPerHand))};
    }
    for (const CardSet hand : *hands) {
        ++sample.counts[HandValue::of(hand).category()];
        sample.noteProgress();
    }
    return Success{};
}

Result<HandFile> HandLog::read(const QString& path, JobControl& control) {
    QFile file(path);
    if (const Status opened = TextFile::open(file); !opened)
        return opened.failure();
    const auto size = static_cast<double>(std::max<qint64>(file.size(), 1));
    HandFile found;
    LineReader reader(file);
    while (const std::optional<TextLine> line = control.stop ? std::nullopt : reader.next()) {
        const Status added = line->fault.isEmpty() ? addLine(line->text, found.sample) : Failure{line->fault};
        if (!added && ++found.badLines <= HandFile::maxFaultsKept)
            found.faults.append({line->number, added.error()});
        control.progress.store(static_cast<double>(file.pos()) / size, std::memory_order_relaxed);
    }
    if (found.sample.hands() == 0)
        return Failure{
            tr("%1 holds no poker hands. %2").arg(QDir::toNativeSeparators(path), describeFaults(found)).trimmed()};
    found.sample.exact = exactCounts(found.sample.cardsPerHand);
    return found;
}

QString HandLog::describeFaults(const HandFile& file) {
    constexpr int causesGiven = 2;
    QStringList sentences;
    QStringList others;
    for (const auto& [line, cause] : file.faults) {
        if (sentences.size() < causesGiven)
            sentences.append(tr("Line %1 was left out: %2").arg(QString::number(line), cause));
        else
            others.append(QString::number(line));
    }
    if (file.badLines > file.faults.size())
        others.append(tr("and %1 more").arg(QLocale().toString(file.badLines - file.faults.size())));
    if (!others.isEmpty())
        sentences.append((others.size() == 1 ? tr("Line %1 was left out too.") : tr("Lines %1 were left out too."))
                             .arg(others.join(u", ")));
    return sentences.join(u'\n');
}

} // namespace parlor
