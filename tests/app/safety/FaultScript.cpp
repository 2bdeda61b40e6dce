#include "app/Profile.h"
#include "models/questions/document/TreeDocument.h"
#include "models/questions/world/WorldMemory.h"
#include "models/records/StoredState.h"
#include "tests/app/safety/FaultyWrites.h"

#include <QCoreApplication>

#include <cstdio>

namespace parlor {

namespace {

/// A seeded evening over a data folder: the start, then games, lessons and preferences, each saved before the next.
class FaultScript {
public:
    explicit FaultScript(const QDir& folder) : m_profile(folder, 1), m_document(folder) {
        m_steps = {&FaultScript::finishGame,   &FaultScript::teachTree, &FaultScript::teachWorld,
                   &FaultScript::changePerson, &FaultScript::teachTree, &FaultScript::finishGame};
        m_random.shuffle(m_steps);
        m_steps.prepend(&FaultScript::start);
    }

    /// Prints a dot for each step that was done before the fault came.
    void run(int steps) {
        for (const Step step : m_steps.mid(0, steps)) {
            (this->*step)();
            do {
                QCoreApplication::processEvents();
            } while (m_document.isSaving() || m_document.reader().isRunning());
            std::ignore = m_profile.records().database().flush();
            std::ignore = m_profile.settings().save();
            if (writeFaultHasCome())
                return;
            std::putchar('.');
            std::fflush(stdout);
        }
    }

private:
    using Step = void (FaultScript::*)();

    QString newWord() { return "word " + QString::number(m_random.below(1'000'000)); }

    void start() {
        m_profile.open();
        m_document.begin(m_document.ownPath());
    }
    void finishGame() {
        const QString moves = newWord();
        m_game.save({{"moves", moves}}, Progress::UnderWay);
        m_game.record(
            {RecordKind("connect4"), "classic 7x6", {{{"Ada"}, Outcome::Win}, {{"Bo"}, Outcome::Loss}}, moves}, moves);
    }
    void teachTree() { m_document.editor().learn(m_document.tree().root(), {newWord(), "Is it new?", true}); }
    void teachWorld() { m_memory.add({newWord(), WorldLanguage::English, "skunk", {{"fur", Reply::Yes}}}); }
    void changePerson() { m_profile.setPerson(newWord()); }

    Random m_random{12};
    Profile m_profile;
    TreeDocument m_document;
    StoredJson m_game{m_profile.records(), "connect4/game", m_profile.person()};
    WorldMemory m_memory{m_profile.records()};
    QList<Step> m_steps;
};

} // namespace

} // namespace parlor

/// fault_script FOLDER STEPS FAULT WRITE
int main(int argc, char* argv[]) {
    using namespace parlor;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    planWriteFault(static_cast<WriteFault>(arguments.value(3).toInt()), arguments.value(4).toInt());
    FaultScript(arguments.value(1)).run(arguments.value(2).toInt());
    return 0;
}
