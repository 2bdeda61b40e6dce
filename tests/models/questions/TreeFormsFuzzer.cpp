#include "models/questions/files/TreeExport.h"
#include "models/questions/files/forms/Forms.h"

#include <cstdint>
#include <cstdlib>

namespace {

using namespace parlor;

void requireToReadAs(const QByteArray& file, const QByteArray& written) {
    const Result<ParsedTree> again = TreeFormat::read(file);
    if (!again || TreeFormat::write(again->tree) != written)
        std::abort();
}

/// A refusal names a line, and a tree comes back from each form that Parlor writes.
void requireSoundOutcome(const Result<ParsedTree>& parsed) {
    if (!parsed) {
        if (!parsed.error().startsWith("Line "))
            std::abort();
        return;
    }
    const QByteArray written = TreeFormat::write(parsed->tree);
    requireToReadAs(written, written);
    if (parsed->tree.depth() < 1000)
        requireToReadAs(treeAsJson(parsed->tree), written);
    if (parsed->tree.depth() > 0)
        requireToReadAs(treeAsOutline(parsed->tree), written);
}

} // namespace

/// Each nested form's reader gets every input, whatever the chooser would say, and so does the repair.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes);
    for (const auto read : {readJson, readYaml, readXml, readOutline})
        requireSoundOutcome(read(text, Reading(nullptr)));
    const Result<RepairedTree> repaired = TreeFormat::repair(bytes);
    requireSoundOutcome(repaired ? Result<ParsedTree>(repaired->parsed) : repaired.failure());
    return 0;
}
