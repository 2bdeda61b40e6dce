#pragma once

#include "models/questions/files/TreeFormat.h"

/// A reader for each family of tree file, and what they share. TreeFormat::formOf() chooses among them.
namespace parlor {

/// One pass over a file. Given a list for its changes, it mends the tree's shape where it would else refuse.
class Reading {
public:
    explicit Reading(JobControl* control, QStringList* changes = nullptr) : m_control(control), m_changes(changes) {}

    bool isCancelled() const { return m_control != nullptr && m_control->stop; }
    void setProgress(double fraction) const;
    /// Refuses one more node once the reading is cancelled or the tree is full.
    Status admits(qsizetype nodesSoFar, qint64 line) const;

    bool mends() const { return m_changes != nullptr; }
    void noteChange(qint64 line, const QString& change) const;
    /// Notes the change, and returns the text of the answer that fills the gap.
    QString addMissingSide(qint64 line, QStringView question, bool isYes) const;

private:
    JobControl* m_control;
    QStringList* m_changes;
};

Failure faultAt(qint64 line, const QString& cause);

/// The lines above a tree's first node.
class SkippedTitle {
public:
    void add(qint64 line, QStringView text);
    /// Empty if there were none.
    QString notice() const;

private:
    qint64 m_first = 0;
    qint64 m_last = 0;
    QString m_text;
};

Result<ParsedTree> readTagged(QStringView text, const Reading& reading);
Result<ParsedTree> readBareLines(QStringView text, const Reading& reading);
/// Mends a file in either of those two forms.
Result<ParsedTree> repairLines(QStringView text, TreeForm form, const Reading& reading);

Result<ParsedTree> readOutline(QStringView text, const Reading& reading);
Result<ParsedTree> readJson(QStringView text, const Reading& reading);
Result<ParsedTree> readYaml(QStringView text, const Reading& reading);
Result<ParsedTree> readXml(QStringView text, const Reading& reading);

} // namespace parlor
