#pragma once

#include "app/cli/Console.h"
#include "models/questions/QuestionsGame.h"
#include "models/questions/files/TreeFile.h"
#include "models/records/Records.h"

namespace parlor {

/// Reads a tree, and tells the console what was skipped or why it was refused.
std::optional<QuestionTree> readTree(TreeFile& file, Console& console);

/// `questions play`: rounds on the console until the person has had enough. Each step returns false when the input has
/// ended or a save has failed.
class QuestionsSession {
public:
    QuestionsSession(Console& console, const QString& path, const RoundRules& rules, bool isReadOnly);

    void run();

private:
    bool chooseTree();
    bool playRound();
    bool teach();
    bool save();
    void printDisagreements();

    Console& m_console;
    TreeFile m_file;
    TreeFile::Unseen m_unseen = TreeFile::Unseen::Refuse;
    RoundRules m_rules;
    bool m_isReadOnly;
    QuestionsGame m_game;
    std::optional<Records> m_records; ///< only a forgiving round needs them
};

} // namespace parlor
