#include "models/questions/files/TreeFormat.h"
#include "models/questions/workshop/table/TableTree.h"

#include <cstdint>
#include <cstdlib>

/// Any bytes are either refused with a cause, or give a tree that holds each thing and reads back from its written
/// form. The same holds whichever row and column the person picks.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    JobControl control;
    const Result<Sheet> sheet = Sheet::read(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray(), control);
    if (!sheet) {
        if (sheet.error().isEmpty())
            std::abort();
        return 0;
    }
    const int pick = static_cast<int>(size);
    const TableChoices picked{pick % std::clamp(sheet->rowCount(), 1, TableLayout::topRows),
                              pick % std::max(1, sheet->columnCount())};
    for (const TableChoices& choices : {TableChoices(), picked}) {
        const TableTree table = TableTree::of(*sheet, choices, control);
        if (table.built.has_value() == (table.remarks.value(0).kind == TableRemark::Kind::Fault))
            std::abort();
        if (!table.built)
            continue;
        const QByteArray written = TreeFormat::write(table.built->tree);
        const Result<ParsedTree> again = TreeFormat::read(written);
        if (!again || TreeFormat::write(again->tree) != written)
            std::abort();
        // A name that comes twice is remarked on, and may be kept once.
        if (table.remarks.isEmpty() && table.built->tree.answerCount() < std::ssize(table.layout.thingRows))
            std::abort();
    }
    return 0;
}
