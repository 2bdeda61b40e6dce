#include "models/connect4/entry/WrittenGame.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/entry/MoveWords.h"
#include "models/connect4/rules/Variants.h"

#include <QRegularExpression>
#include <QUrl>

namespace parlor {

namespace {

/// The longest game fits into this many characters in any form, so a clipboard that holds more costs nothing more.
constexpr qsizetype longestText = 20 * qsizetype{BoardNotation::maxMoves};
constexpr int columnsWithDigits = 9;
constexpr int quotedLength = 24;

QStringList groupsIn(const QString& text) {
    static const QRegularExpression separators("[ ,;]+");
    return text.split(separators, Qt::SkipEmptyParts);
}

/// Reads a text whose only blanks are single spaces.
class GameReader {
public:
    GameReader(const MoveHistory& start, bool countsFromZero)
        : m_start(start),
          m_digits(countsFromZero ? ColumnNames::FromZero : ColumnNames::Plain),
          m_mostColumns(start.rules().hasMoveKind(BoardMove::Kind::TurnLeft)
                            ? std::max(start.size().columns, start.size().rows)
                            : start.size().columns) {}

    WrittenGame read(const QString& line) const {
        static const QRegularExpression link(R"(\b(?:pos|moves)= ?([^ &#]*?)[.)>"']*(?:[ &#]|$))",
                                             QRegularExpression::CaseInsensitiveOption);
        const QString first = line.section(' ', 0, 0);
        if (first.compare(BoardNotation::noMoves, Qt::CaseInsensitive) == 0)
            return {m_start, first};
        if (!line.contains('=') || moveCount(first, namesIn(first)) > 0)
            return readMoves(line);
        const QRegularExpressionMatch linked = link.match(line);
        if (!linked.hasMatch())
            return readMoves(line);
        const QString moves = QUrl::fromPercentEncoding(linked.captured(1).replace('+', ' ').toUtf8()).simplified();
        return moves.isEmpty() ? WrittenGame{m_start, BoardNotation::game(m_start)} : readMoves(moves);
    }

private:
    WrittenGame readMoves(const QString& line) const {
        if (line.startsWith(u"1.") || line.startsWith(u"1)"))
            return play(groupsIn(withoutMarks(withoutMoveNumbers(line))));
        if (line.startsWith('['))
            return readList(withoutMarks(line.section(']', 0, 0)), line.section(']', 1));
        if (line.startsWith('"'))
            return readList(line.section('"', 1, 1), line.section('"', 2));

        const QStringList words = line.split(' ');
        if (words.size() >= 3 && arePartedMoves(groupsIn(line))) {
            WrittenGame whole = play(groupsIn(line));
            if (whole.game || !isScoreRow(words.sliced(1)))
                return whole;
        }
        qsizetype taken = 1;
        while (taken < words.size() && (words[taken - 1].endsWith(',') || words[taken - 1].endsWith(';')))
            ++taken;
        return readList(words.first(taken).join(' '), words.sliced(taken).join(' '));
    }

    WrittenGame readList(const QString& list, const QString& remark) const {
        const QStringList groups = groupsIn(list);
        // Longer groups are more likely a game and its score, as in 4455,3; the comma is then named as no move.
        const bool isList = groups.size() < 2 || arePartedMoves(groups) || !areMoves(groups);
        WrittenGame written = play(isList ? groups : QStringList{groups.join(',')});
        if (written.game && couldBeMoves(groupsIn(remark), namesIn(groups.front())))
            written.unread = remark.trimmed().left(quotedLength);
        return written;
    }

    WrittenGame play(const QStringList& groups) const {
        const ColumnNames names = namesIn(groups.value(0));
        const QList<MoveWord> words = wordsIn(groups, names);
        WrittenGame written{MoveWords::play(words, m_start)};
        // On a wide board, d1 is two plain moves or one cell. Run together it has always been the first.
        const QList<MoveWord> cells = isWide() ? wordsIn(groups, ColumnNames::Letters) : QList<MoveWord>();
        const bool areCells =
            !cells.isEmpty() && std::ranges::all_of(cells, [](const MoveWord& word) { return word.row.has_value(); });
        if (areCells && (!written.game || groups.size() > 1)) {
            if (Result<MoveHistory> game = MoveWords::play(cells, m_start); game || !written.game) {
                const QString moves = game ? BoardNotation::game(*game) : QString();
                return {std::move(game), moves};
            }
        }
        if (!written.game)
            written.hasZero = names == ColumnNames::Plain && words.value(words.size() - 1).text.endsWith('0');
        else if (names == ColumnNames::Plain && groups.size() == 1)
            written.moves = groups.front();
        else
            written.moves = BoardNotation::game(*written.game);
        return written;
    }

    static QList<MoveWord> wordsIn(const QStringList& groups, ColumnNames names) {
        QList<MoveWord> words;
        for (const QString& group : groups) {
            if (words.isEmpty() || words.back().move)
                words += MoveWords::in(group, names);
        }
        return words;
    }

    static QString withoutMarks(QString list) { return list.remove('[').remove(']').remove('"').remove('\''); }

    /// A number that is out of order stays, and is named as no move.
    static QString withoutMoveNumbers(const QString& line) {
        static const QRegularExpression number(R"(^(\d+)[.)])");
        QStringList words = groupsIn(line);
        int expected = 1;
        for (QString& word : words) {
            if (const QRegularExpressionMatch found = number.match(word); found.captured(1).toInt() == expected) {
                word.remove(0, found.capturedLength());
                ++expected;
            }
        }
        return words.join(' ');
    }

    bool isWide() const { return m_mostColumns > columnsWithDigits; }

    ColumnNames namesIn(const QString& group) const {
        const bool hasLetter = !group.isEmpty() && BoardNotation::parseColumn(group.front()) >= columnsWithDigits;
        return hasLetter && !isWide() ? ColumnNames::Letters : m_digits;
    }

    /// 0 unless all of the group looks like moves of this variant. A 0 or a column too far counts, to be refused later.
    qsizetype moveCount(QString group, ColumnNames names) const {
        const QList<MoveWord> words =
            MoveWords::in(names == ColumnNames::Plain ? group.replace('0', '1') : group, names);
        const bool allFit = std::ranges::all_of(words, [&](const MoveWord& word) {
            const int named = names == ColumnNames::FromZero ? columnsWithDigits + 1 : columnsWithDigits;
            return word.move && m_start.rules().hasMoveKind(word.move->kind) && (isWide() || word.move->column < named);
        });
        return allFit ? words.size() : 0;
    }

    bool areMoves(const QStringList& groups) const {
        const ColumnNames names = namesIn(groups.front());
        return std::ranges::all_of(groups, [&](const QString& group) { return moveCount(group, names) > 0; });
    }

    /// Each group is one move, or each is two but for the last.
    bool arePartedMoves(const QStringList& groups) const {
        const auto holds = [&](ColumnNames names) {
            const qsizetype size = moveCount(groups.front(), names);
            const qsizetype last = moveCount(groups.back(), names);
            const auto isAsLong = [&](const QString& group) { return moveCount(group, names) == size; };
            return size <= 2 && last > 0 && last <= size && std::all_of(groups.begin(), groups.end() - 1, isAsLong);
        };
        static const QRegularExpression cell("^([a-tA-T][0-9]{1,2})+$");
        const auto isCell = [](const QString& group) { return cell.match(group).hasMatch(); };
        return !groups.isEmpty() &&
               (holds(namesIn(groups.front())) || (std::ranges::all_of(groups, isCell) && holds(ColumnNames::Letters)));
    }

    bool isScore(const QString& word) const {
        bool isNumber = false;
        const qint64 score = word.toInt(&isNumber);
        return isNumber && std::abs(score) <= (m_start.size().cells() + 1) / 2;
    }

    /// As `solve --columns` prints it.
    bool isScoreRow(const QStringList& words) const {
        return words.size() == m_start.size().columns &&
               std::ranges::all_of(words, [this](const QString& word) { return word == u"x" || isScore(word); });
    }

    bool couldBeMoves(const QStringList& remark, ColumnNames names) const {
        const auto isMoves = [&](qsizetype index) { return moveCount(remark.value(index), names) > 0; };
        return isMoves(0) && !isScoreRow(remark) && (!isScore(remark.front()) || isMoves(1));
    }

    const MoveHistory& m_start;
    ColumnNames m_digits;
    int m_mostColumns;
};

} // namespace

WrittenGame WrittenGame::read(const QString& text, const MoveHistory& start, bool countsFromZero) {
    return GameReader(start, countsFromZero).read(text.left(longestText).simplified());
}

bool WrittenGame::suitsSolverSite(const MoveHistory& game) {
    return &game.rules() == &classicRules() && game.size() == BoardSize();
}

QString WrittenGame::solverLink(const MoveHistory& game) {
    return "https://connect4.gamesolver.org/?pos=" + (game.length() > 0 ? BoardNotation::game(game) : QString());
}

} // namespace parlor
