#include "app/cli/QuestionsSession.h"

#include "app/cli/RoundPrompts.h"
#include "models/common/DataFolder.h"
#include "models/common/SafeSave.h"

#include <QFileInfo>

namespace parlor {

namespace {

using RoundStage = QuestionsGame::Stage;

} // namespace

std::optional<QuestionTree> readTree(TreeFile& file, Console& console) {
    Result<ParsedTree> parsed = file.read();
    if (!parsed) {
        console.complain(parsed.error());
        return std::nullopt;
    }
    if (!parsed->notice.isEmpty())
        console.note(parsed->notice);
    if (parsed->sidesAreAssumed) {
        console.note(QDir::toNativeSeparators(file.path()) +
                     ": The file does not say which side is yes. If the tree is backwards, `questions convert --swap` "
                     "reverses it.");
    }
    return std::move(parsed->tree);
}

QuestionsSession::QuestionsSession(Console& console, const QString& path, const RoundRules& rules, bool isReadOnly)
    : m_console(console), m_file(path), m_rules(rules), m_isReadOnly(isReadOnly) {
    if (rules.isForgiving) {
        m_records.emplace(dataFolder());
        QObject::connect(&*m_records, &Records::trouble, [&console](const QString& text) { console.note(text); });
    }
}

void QuestionsSession::run() {
    m_console.print("Welcome to the Parlor question program.\n");
    if (!chooseTree())
        return;
    while (playRound() && m_console.askYesNo("Do you want to go again?").value_or(false))
        m_console.print();
}

bool QuestionsSession::chooseTree() {
    if (!QFileInfo::exists(m_file.path()))
        return true;
    const std::optional<bool> wantsOldTree = m_console.askYesNo("Do you want to read in the previous tree?");
    if (!wantsOldTree)
        return false;
    if (!*wantsOldTree)
        m_unseen = TreeFile::Unseen::BackUp;
    else if (std::optional<QuestionTree> tree = readTree(m_file, m_console))
        m_game = QuestionsGame(std::move(*tree));
    else
        return false;
    m_console.print();
    return true;
}

bool QuestionsSession::playRound() {
    m_console.print("Please think of an object for me to guess.");
    m_game.start(m_rules, m_records ? m_records->rememberedReplies() : QList<RememberedReply>());
    while (m_game.stage() == RoundStage::Asking || m_game.stage() == RoundStage::Guessing) {
        if (!takeTurn(m_console, m_game, m_game.tree()[m_game.prompt()].text))
            return false;
    }
    if (m_game.stage() == RoundStage::Guessed) {
        m_console.print("Great, I got it right!");
        printDisagreements();
    } else if (!teach()) {
        return false;
    }
    if (!m_isReadOnly && !m_game.review().toRemember.isEmpty())
        m_records->remember(m_game.review().toRemember);
    m_console.print();
    return true;
}

bool QuestionsSession::teach() {
    const std::optional<QString> object = askForName(m_console);
    if (!object)
        return false;
    m_game.name(*object);
    if (m_game.stage() == RoundStage::Known) {
        m_console.print(QStringLiteral("I know %1 already.").arg(m_game.tree()[m_game.review().answer].text));
        printDisagreements();
        return true;
    }
    if (m_rules.isForgiving)
        m_console.print(QStringLiteral("The closest that I know is %1.").arg(m_game.tree()[m_game.rival()].text));
    const std::optional<QString> question =
        askText(m_console, "Please give me a yes/no question that\ndistinguishes between your object\nand mine--> ");
    const auto isYes = question ? m_console.askYesNo("And what is the answer for your object?") : std::nullopt;
    if (!isYes)
        return false;
    m_game.learn(*question, *isYes);
    return m_isReadOnly || save();
}

bool QuestionsSession::save() {
    if (m_file.needsName()) {
        m_file = TreeFile(m_file.freeNameBeside());
        m_console.note(QStringLiteral("The file is in another form, and stays as it is. This game is saved as %1.")
                           .arg(QDir::toNativeSeparators(m_file.path())));
    }
    const SaveOutcome outcome = m_file.save(m_game.tree(), std::exchange(m_unseen, TreeFile::Unseen::Refuse));
    if (outcome.isSaved()) {
        if (!outcome.message.isEmpty())
            m_console.note(outcome.message);
        return true;
    }
    m_console.complain(outcome.message);
    if (outcome.kind == SaveOutcome::Kind::ChangedOutside) {
        const QString copy = SafeSave::firstFreeName(m_file.path() + ".new");
        const Status saved = SafeSave::save(copy, m_game.write());
        m_console.note(saved ? QStringLiteral("This game's tree is saved as %1.").arg(QDir::toNativeSeparators(copy))
                             : saved.error());
    }
    return false;
}

void QuestionsSession::printDisagreements() {
    for (const RoundTurn& turn : m_game.review().disagreements) {
        const QuestionNode& node = m_game.tree()[turn.node];
        const Reply known = leaningOf(turn.reply) > 0 ? Reply::No : Reply::Yes;
        m_console.print(node.isQuestion() ? differenceLine(node.text, turn.reply, known) : refusedGuessLine(node.text));
    }
}

} // namespace parlor
