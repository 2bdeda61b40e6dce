#include "models/questions/files/forms/Forms.h"

namespace parlor {

void Reading::setProgress(double fraction) const {
    if (m_control != nullptr)
        m_control->progress.store(fraction, std::memory_order_relaxed);
}

Status Reading::admits(qsizetype nodesSoFar, qint64 line) const {
    if (isCancelled())
        return Failure{TreeFormat::tr("Reading was cancelled.")};
    if (nodesSoFar >= QuestionTree::maxNodes)
        return faultAt(line, TreeFormat::tr("the tree has more than 5 million nodes."));
    return Success{};
}

void Reading::noteChange(qint64 line, const QString& change) const {
    m_changes->append(faultAt(line, change).message);
}

QString Reading::addMissingSide(qint64 line, QStringView question, bool isYes) const {
    QString answer = TreeFormat::tr("(missing answer)");
    const QString change = isYes ? TreeFormat::tr("\"%1\" gets \"%2\" on its empty yes side.")
                                 : TreeFormat::tr("\"%1\" gets \"%2\" on its empty no side.");
    noteChange(line, change.arg(TreeFormat::excerpt(question), answer));
    return answer;
}

Failure faultAt(qint64 line, const QString& cause) {
    return {TreeFormat::tr("Line %1: %2").arg(QString::number(line), cause)};
}

void SkippedTitle::add(qint64 line, QStringView text) {
    if (m_first == 0) {
        m_first = line;
        m_text = TreeFormat::excerpt(text);
    }
    m_last = line;
}

QString SkippedTitle::notice() const {
    if (m_first == 0)
        return {};
    if (m_first == m_last)
        return TreeFormat::tr("Line %1 was skipped as a title: \"%2\".").arg(QString::number(m_first), m_text);
    return TreeFormat::tr("Lines %1 to %2 were skipped as a title: \"%3\".")
        .arg(QString::number(m_first), QString::number(m_last), m_text);
}

} // namespace parlor
