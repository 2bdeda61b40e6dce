#include "models/questions/document/TreeDocument.h"

#include "models/questions/document/LiveRound.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class TreeDocumentTest : public QObject {
    Q_OBJECT

    static void settle(TreeDocument& document) {
        QTRY_VERIFY_WITH_TIMEOUT(!document.isSaving() && !document.reader().isRunning(), 60'000);
    }

    QString file(const QString& name) const { return m_folder->filePath(name); }
    QStringList drafts() const { return QDir(m_folder->path()).entryList({"unsaved-*.txt"}); }

    std::unique_ptr<TreeDocument> begin(const QString& name) const {
        auto document = std::make_unique<TreeDocument>(m_folder->path());
        document->begin(file(name));
        settle(*document);
        return document;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        m_folder.emplace();
        writeFile(file("other.txt"), "A:\ndog\n");
    }

    void theOwnTreeIsSavedAfterEveryStep() {
        const auto document = begin("questions.txt");
        QVERIFY(document->isOwn());
        QVERIFY(document->tree().answerCount() >= 600);
        for (const char* text : {"One?", "Two?", "Three?"})
            document->editor().setText(document->tree().root(), text);
        document->editor().undoStack().undo();
        QCOMPARE(document->title(), "questions.txt");
        settle(*document);
        QVERIFY(readFile(file("questions.txt")).startsWith("Q:\nTwo?\n"));
        QVERIFY(!document->isModified());
        QCOMPARE(drafts(), QStringList());
    }

    void aBrokenOwnTreeIsLeftAlone() {
        writeFile(file("questions.txt"), "Q:cut short");
        const auto document = begin("questions.txt");
        document->editor().setText(document->tree().root(), "Edited?");
        settle(*document);
        QCOMPARE(document->title(), "New tree •");
        QCOMPARE(readFile(file("questions.txt")), "Q:cut short");
    }

    void anOpenedFileChangesOnlyOnSave() {
        const auto document = begin("other.txt");
        document->editor().setText(0, "cat");
        settle(*document);
        QCOMPARE(document->title(), "other.txt •");
        QCOMPARE(readFile(file("other.txt")), "A:\ndog\n");
        document->save();
        document->editor().setText(0, "cow");
        settle(*document);
        QCOMPARE(readFile(file("other.txt")), "A:\ncat\n");
        QVERIFY(document->isModified());
        document->editor().undoStack().undo();
        QVERIFY(!document->isModified());
        QCOMPARE(drafts(), QStringList());
    }

    void aBadFileLeavesTheOpenTree() {
        const auto document = begin("other.txt");
        const QSignalSpy failures(document.get(), &TreeDocument::failed);
        document->open(file("missing.txt"));
        document->open(writeFile(file("broken.txt"), "Q:x"));
        document->graft(0, file("broken.txt"));
        document->paste(0, "just words");
        QCOMPARE(failures.count(), 4);
        QCOMPARE(document->title(), "other.txt");
        QCOMPARE(document->tree()[0].text, "dog");
    }

    void aFailedSaveLeavesTheTreeUnsaved() {
        if (!FullDisk::isAvailable())
            QSKIP("No file-size limit on this system");
        writeFile(file("questions.txt"), smallTreeFile());
        const auto document = begin("questions.txt");
        const QSignalSpy failures(document.get(), &TreeDocument::failed);
        {
            const FullDisk full(100);
            document->editor().setText(0, "Edited?");
            while (document->isSaving())
                QTest::qWait(1);
        }
        QCOMPARE(failures.count(), 1);
        QCOMPARE(document->title(), "questions.txt •");
        QCOMPARE(readFile(file("questions.txt")), smallTreeFile());
    }

    void aSecondCopyDoesNotOverwriteTheFirst() {
        const auto first = begin("questions.txt");
        const auto second = begin("questions.txt");
        const QSignalSpy conflicts(second.get(), &TreeDocument::changedOutside);
        for (TreeDocument* document : {first.get(), second.get(), second.get()}) {
            document->editor().setText(0, document->tree()[0].text + (document == first.get() ? '1' : '2'));
            settle(*document);
        }
        QCOMPARE(conflicts.count(), 1);
        QVERIFY(second->isModified());
        QCOMPARE(readFile(file("questions.txt")), TreeFormat::write(first->tree()));
    }

    void unsavedEditsComeBackAfterACrash() {
        auto crashed = begin("other.txt");
        crashed->editor().setText(0, "cat");
        settle(*crashed);
        QVERIFY2(begin("questions.txt")->isOwn(), "The draft of a running copy is not taken");
        crashed.reset();

        const auto next = begin("questions.txt");
        QCOMPARE(next->title(), "other.txt •");
        QVERIFY(next->isRecovering(file("other.txt")));
        next->save();
        settle(*next);
        QCOMPARE(readFile(file("other.txt")), "A:\ncat\n");
        QCOMPARE(drafts(), QStringList());
    }

    void aLongReadCanBeCancelled() {
        const auto document = begin("other.txt");
        document->open(writeFile(file("long.txt"), TreeFormat::write(chainTree(40'000))));
        QVERIFY(document->reader().isRunning());
        document->editor().setText(0, "cat");
        QVERIFY(!document->reader().isRunning());
        QCOMPARE(document->name(), "other.txt");
        settle(*document);
        document->open(file("long.txt"));
        settle(*document);
        QCOMPARE(document->tree().depth(), 40'000);
    }

    void aLessonIsAStepAndAnEditEndsTheRound() {
        const auto document = begin("other.txt");
        LiveRound round(*document, [] { return QList<RememberedReply>(); });
        const QSignalSpy results(&round, &LiveRound::finished);
        const QSignalSpy ends(&round, &LiveRound::ended);
        round.start();
        round.reply(Reply::No);
        round.name("cat");
        round.learn("Does it purr?", true);
        QCOMPARE(results.value(0), (QVariantList{"cat", true, false}));
        QCOMPARE(document->editor().undoStack().undoText(), "Learn “cat”");
        QCOMPARE(ends.count(), 0);

        round.start();
        round.reply(Reply::No);
        document->editor().undoStack().undo();
        QVERIFY(round.isIdle());
        QCOMPARE(ends.value(0), QVariantList{true});
        QCOMPARE(results.count(), 1);
    }

    void aLargeTreeIsThoughtAboutInTheBackground() {
        const auto document = begin("other.txt");
        document->openNew(balancedTree(20'000));
        LiveRound round(*document, [] { return QList<RememberedReply>(); });
        round.start();
        QVERIFY(round.isThinking());
        QTRY_VERIFY_WITH_TIMEOUT(!round.isThinking(), 60'000);
        round.reply(Reply::Yes);
        QVERIFY(round.isThinking());
        document->editor().remove(1);
        QVERIFY(round.isIdle());
    }
};

PARLOR_TEST(TreeDocumentTest)

} // namespace parlor

#include "TreeDocumentTest.moc"
