#include "models/questions/files/TreeFormat.h"

#include "models/common/TextFile.h"
#include "models/questions/files/forms/Forms.h"
#include "models/questions/files/forms/TreeLines.h"

#include <algorithm>

namespace parlor {

namespace {

/// Many a text is indented, has colons or asks a question, and is no tree at all.
Result<ParsedTree> withFormsListed(Result<ParsedTree> parsed, const Reading& reading) {
    if (parsed || reading.isCancelled())
        return parsed;
    return Failure{parsed.error() + u' ' +
                   TreeFormat::tr("A tree can be lines tagged Q: and A:, JSON, YAML, XML, an indented outline, or bare "
                                  "lines whose questions end in \"?\".")};
}

Result<ParsedTree> refuseAs(TreeForm form, QStringView text, const Reading& reading) {
    FilledLines lines(text);
    const QString first = TreeFormat::excerpt(lines.next());
    if (first.isEmpty())
        return faultAt(1, TreeFormat::tr("the file is empty."));
    if (form == TreeForm::Table)
        return faultAt(lines.number(), TreeFormat::tr("this is a table. A tree has to be built from it first."));
    const QString cause = TreeFormat::tr("\"%1\" has no Q: or A: tag, nor has any other line.").arg(first);
    return withFormsListed(faultAt(lines.number(), cause), reading);
}

Result<ParsedTree> readAs(TreeForm form, QStringView text, const Reading& reading) {
    switch (form) {
    case TreeForm::Tagged: return reading.mends() ? repairLines(text, form, reading) : readTagged(text, reading);
    case TreeForm::Json: return readJson(text, reading);
    case TreeForm::Yaml: return withFormsListed(readYaml(text, reading), reading);
    case TreeForm::Xml: return readXml(text, reading);
    case TreeForm::Outline: return withFormsListed(readOutline(text, reading), reading);
    case TreeForm::BareLines:
        return reading.mends() ? repairLines(text, form, reading)
                               : withFormsListed(readBareLines(text, reading), reading);
    case TreeForm::Table:
    case TreeForm::None: break;
    }
    return refuseAs(form, text, reading);
}

Result<ParsedTree> readAnyForm(QStringView text, const Reading& reading) {
    const TreeForm form = TreeFormat::formOf(text);
    Result<ParsedTree> parsed = readAs(form, withoutCodeFence(text), reading);
    if (parsed)
        parsed->form = form;
    return parsed;
}

Result<QString> textOfTree(QByteArrayView bytes) {
    Result<QString> text = TextFile::decode(bytes);
    const auto isBinary = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
    // A tagged file may hold any text.
    const bool isNotText = (!text || TreeFormat::formOf(*text) != TreeForm::Tagged) &&
                           TextFile::encodingOf(bytes) == QStringConverter::Utf8 &&
                           std::ranges::any_of(bytes, isBinary);
    // Rich text is what TextEdit and WordPad save unless told otherwise.
    if (isNotText || bytes.startsWith("{\\rtf"))
        return faultAt(1, TreeFormat::tr("the file is not text. Save it as plain text, in UTF-8."));
    return text;
}

} // namespace

Result<ParsedTree> TreeFormat::read(QByteArrayView bytes, JobControl* control) {
    const Result<QString> text = textOfTree(bytes);
    if (!text)
        return text.failure();
    return parse(*text, control);
}

Result<ParsedTree> TreeFormat::parse(QStringView text, JobControl* control) {
    return readAnyForm(text, Reading(control));
}

Result<RepairedTree> TreeFormat::repair(QByteArrayView bytes, JobControl* control) {
    const Result<QString> text = textOfTree(bytes);
    if (!text)
        return text.failure();
    QStringList changes;
    Result<ParsedTree> parsed = parse(*text, control);
    if (!parsed)
        parsed = readAnyForm(*text, Reading(control, &changes));
    if (!parsed)
        return parsed.failure();
    return RepairedTree{std::move(*parsed), changes};
}

QByteArray TreeFormat::write(const QuestionTree& tree, NodeId top) {
    QByteArray bytes;
    tree.walk(top, [&](NodeId id, int) {
        bytes.append(tree[id].isQuestion() ? "Q:\n" : "A:\n").append(tree[id].text.toUtf8()).append('\n');
        return true;
    });
    return bytes;
}

QString TreeFormat::excerpt(QStringView text, qsizetype length) {
    if (text.size() <= length)
        return text.toString();
    return text.first(text[length].isLowSurrogate() ? length - 1 : length).toString() + u'…';
}

} // namespace parlor
