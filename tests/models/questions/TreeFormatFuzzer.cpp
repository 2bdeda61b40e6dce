#include "models/questions/files/TreeExport.h"
#include "models/questions/files/TreeFormat.h"
#include "models/questions/tree/CheckUp.h"

#include <cstdint>
#include <cstdlib>

/// Any bytes are either refused with a line, or read to a tree whose written form reads back to itself.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    const Result<ParsedTree> parsed = TreeFormat::read(QByteArrayView(data, static_cast<qsizetype>(size)));
    if (!parsed) {
        if (!parsed.error().startsWith("Line "))
            std::abort();
        return 0;
    }
    const QByteArray written = TreeFormat::write(parsed->tree);
    const Result<ParsedTree> again = TreeFormat::read(written);
    if (!again || !again->notice.isEmpty() || TreeFormat::write(again->tree) != written)
        std::abort();
    if (treeAsOutline(parsed->tree).count('\n') != parsed->tree.nodeCount())
        std::abort();
    std::ignore = CheckUp::of(parsed->tree);
    return 0;
}
