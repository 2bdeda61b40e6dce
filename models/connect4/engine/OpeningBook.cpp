#include "models/connect4/engine/OpeningBook.h"

#include "models/common/Random.h"

#include <QResource>
#include <QtEndian>

#include <algorithm>

// A static library's resources must be asked for by name, from outside any namespace.
static void linkBookResource() {
    Q_INIT_RESOURCE(book);
}

namespace parlor {

namespace {

// The file is this tag, the records, and their checksum, each 8 bytes and little-endian.
constexpr std::string_view bookTag = "ParlorB1";
constexpr std::size_t recordBytes = 8;

// A record, from the top: 50 bits of key, 1 for "costly", 7 of best columns, 6 of score + 32.
constexpr int keyShift = 14;
constexpr int costlyShift = 13;
constexpr int columnsShift = 6;
constexpr int scoreOffset = 32;

std::uint64_t checksumOf(const std::vector<std::uint64_t>& records) {
    std::uint64_t sum = 1;
    for (const std::uint64_t record : records)
        sum = scramble(sum ^ record);
    return sum;
}

/// Turns a set of columns from the position's view to its key's, or back.
unsigned orientColumns(unsigned columns, const SolverPosition& position) {
    if (!position.isKeyMirrored())
        return columns;
    unsigned mirrored = 0;
    for (int column = 0; column < standardShape.columns; ++column)
        mirrored = mirrored << 1 | (columns >> column & 1);
    return mirrored;
}

bool hasPositionKey(std::uint64_t record) {
    const CellSet key = record >> keyShift;
    for (int column = 0; column < standardShape.columns; ++column) {
        if ((key & (standardShape.column(column) | standardShape.column(column) << 1)) == 0)
            return false;
    }
    return SolverPosition::fromKey(key, standardShape).key() == key;
}

} // namespace

const OpeningBook& OpeningBook::builtIn() {
    static const OpeningBook book = [] {
        linkBookResource();
        const QByteArray bytes = QResource(":/book/7x6.book").uncompressedData();
        return fromBytes({bytes.constData(), static_cast<std::size_t>(bytes.size())}).value_or(OpeningBook());
    }();
    return book;
}

std::optional<OpeningBook> OpeningBook::fromBytes(std::string_view bytes) {
    if (!bytes.starts_with(bookTag) || bytes.size() < 2 * recordBytes || bytes.size() % recordBytes != 0)
        return std::nullopt;
    OpeningBook book;
    auto& records = book.m_records;
    records.resize(bytes.size() / recordBytes - 1);
    qFromLittleEndian<quint64>(bytes.data() + bookTag.size(), std::ssize(records), records.data());
    const std::uint64_t checksum = records.back();
    records.pop_back();
    if (checksum != checksumOf(records) || !std::ranges::is_sorted(records) ||
        !std::ranges::all_of(records, hasPositionKey))
        return std::nullopt;
    return book;
}

std::string OpeningBook::toBytes() const {
    std::vector<std::uint64_t> words = m_records;
    words.push_back(checksumOf(m_records));
    std::string bytes(bookTag);
    bytes.resize(bookTag.size() + words.size() * recordBytes);
    qToLittleEndian<quint64>(words.data(), std::ssize(words), bytes.data() + bookTag.size());
    return bytes;
}

std::optional<BookEntry> OpeningBook::find(const SolverPosition& position) const {
    if (position.shape() != standardShape)
        return std::nullopt;
    const CellSet key = position.key();
    const auto record = std::ranges::lower_bound(m_records, key << keyShift);
    if (record == m_records.end() || *record >> keyShift != key)
        return std::nullopt;
    return BookEntry{static_cast<int>(*record & 63) - scoreOffset,
                     orientColumns(static_cast<unsigned>(*record >> columnsShift & 127), position),
                     (*record >> costlyShift & 1) != 0};
}

void OpeningBook::set(const SolverPosition& position, BookEntry entry) {
    const CellSet key = position.key();
    const std::uint64_t record = key << keyShift | static_cast<std::uint64_t>(entry.isCostly) << costlyShift |
                                 std::uint64_t{orientColumns(entry.bestColumns, position)} << columnsShift |
                                 static_cast<std::uint64_t>(entry.score + scoreOffset);
    const auto place = std::ranges::lower_bound(m_records, key << keyShift);
    if (place != m_records.end() && *place >> keyShift == key)
        *place = record;
    else
        m_records.insert(place, record);
}

bool OpeningBook::isFull() const {
    return bookTag.size() + (size() + 2) * recordBytes > maxBytes;
}

SolverPosition OpeningBook::positionAt(std::size_t index) const {
    return SolverPosition::fromKey(m_records[index] >> keyShift, standardShape);
}

} // namespace parlor
