#include "models/connect4/BoardNotation.h"
#include "models/connect4/entry/WrittenGame.h"
#include "models/connect4/rules/Variants.h"

#include <cstdlib>

/// Three bytes choose the variant and size, and the rest is a line of text. A refusal must say why, and a game that is
/// accepted must be echoed in the plain notation.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    if (size < 3)
        return 0;
    const BoardRules& rules = *allVariants()[data[0] % allVariants().size()];
    const auto side = [](std::uint8_t byte) {
        return BoardSize::least + byte % (BoardSize::most - BoardSize::least + 1);
    };
    const BoardSize wanted{side(data[1]), side(data[2])};
    const QString line = QString::fromUtf8(QByteArrayView(data + 3, static_cast<qsizetype>(size - 3)));
    const MoveHistory start(rules, rules.checkSize(wanted) ? wanted : rules.traits().usualSize);
    const WrittenGame written = WrittenGame::read(line, start, data[0] >= 128);
    if (written.game ? BoardNotation::game(*written.game).compare(written.moves, Qt::CaseInsensitive) != 0
                     : written.game.error().isEmpty())
        std::abort();
    if (const auto empty = BoardNotation::parseVariant(line); empty && empty->legalMoves().empty())
        std::abort();
    return 0;
}
