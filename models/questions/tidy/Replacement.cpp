#include "models/questions/tidy/Replacement.h"

#include "models/questions/files/TreeFormat.h"

#include <QLocale>

namespace parlor {

namespace {

bool isInWord(const QString& text, qsizetype place) {
    return place >= 0 && place < text.size() && (text[place].isLetterOrNumber() || text[place].isMark());
}

/// Gives up, with what it has so far, once that is longer than `longest`.
QString replacedIn(const QString& text, const Replacement& what, qsizetype longest) {
    const Qt::CaseSensitivity sensitivity = what.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive;
    QString result;
    qsizetype copied = 0;
    for (qsizetype start = 0;
         result.size() <= longest && (start = text.indexOf(what.wanted, start, sensitivity)) >= 0;) {
        const qsizetype end = start + what.wanted.size();
        if (what.isWholeWords && (isInWord(text, start - 1) || isInWord(text, end))) {
            ++start;
            continue;
        }
        result.append(QStringView(text).sliced(copied, start - copied)).append(what.replacement);
        copied = start = end;
    }
    if (result.size() > longest)
        return result;
    return copied == 0 ? text : QuestionTree::cleanText(result.append(QStringView(text).sliced(copied)));
}

} // namespace

Result<TreeChange> Replacement::in(const QuestionTree& tree, const JobControl& control) const {
    TreeChange change{tree, {}};
    if (wanted.isEmpty())
        return change;
    constexpr int bytesAroundAText = 4;
    qint64 fileBytes = 0;
    int place = 0;
    QString refusal;
    tree.walk(tree.root(), [&](NodeId id, int depth) {
        const QString& old = tree[id].text;
        const qsizetype longest = std::max<qsizetype>(old.size(), QuestionTree::maxTypedLength);
        const QString text = replacedIn(old, *this, longest);
        fileBytes += text.toUtf8().size() + bytesAroundAText;
        if (text.isEmpty()) {
            refusal = tr("Nothing would be left of “%1”. Type what should replace it.").arg(TreeFormat::excerpt(old));
        } else if (text.size() > longest) {
            refusal = tr("“%1” would grow past %2 characters.")
                          .arg(TreeFormat::excerpt(old), QLocale().toString(QuestionTree::maxTypedLength));
        } else if (fileBytes > TreeFormat::maxBytes) {
            refusal = tr("The tree would be too large for a file.");
        } else if (text != old) {
            change.tree.setText(id, text);
            change.touched.push_back({id, place, depth});
        }
        ++place;
        return refusal.isEmpty() && !control.stop;
    });
    if (!refusal.isEmpty())
        return Failure{refusal};
    return change;
}

} // namespace parlor
