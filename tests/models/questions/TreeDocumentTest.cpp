#include "models/questions/document/TreeDocument.h"

#include "models/common/Random.h"
#include "models/questions/document/LiveRound.h"
#include "models/questions/document/NowOrLater.h"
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

    void aDamagedOwnTreeIsSetAsideAndItsLastVersionOffered_data() {
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("cut short") << smallTreeFile().first(40);
        QTest::newRow("zeroes") << QByteArray(100, '\0');
    }

    void aDamagedOwnTreeIsSetAsideAndItsLastVersionOffered() {
        QFETCH(QByteArray, damaged);
        writeFile(file("questions.txt"), smallTreeFile());
        begin("questions.txt");
        writeFile(file("questions.txt"), damaged);
        TreeDocument document(m_folder->path());
        document.begin(document.ownPath());
        QCOMPARE(document.setAside(), "questions.txt.damaged");
        QCOMPARE(readFile(file("questions.txt.damaged")), damaged);
        QCOMPARE(begin("questions.txt")->state(), TreeDocument::State::OwnTreeLost);

        document.editor().setText(document.tree().root(), "Edited?");
        settle(document);
        QVERIFY(readFile(file("questions.txt")).startsWith("Q:\nEdited?\n"));
        QCOMPARE(document.state(), TreeDocument::State::OwnTreeLost);
        document.restore(document.rescue());
        settle(document);
        QCOMPARE(readFile(file("questions.txt")), smallTreeFile());
        QCOMPARE(document.state(), TreeDocument::State::Editing);
    }

    void aDamagedOwnTreeWithNoVersionIsReportedAndSavingGoesOn() {
        writeFile(file("questions.txt"), "Q:cut");
        TreeDocument document(m_folder->path());
        const QSignalSpy failures(&document, &TreeDocument::failed);
        document.begin(document.ownPath());
        VERIFY_CONTAINS(failures.value(0).value(0).toString(), "set aside as questions.txt.damaged");
        document.editor().setText(document.tree().root(), "Edited?");
        settle(document);
        QVERIFY(readFile(file("questions.txt")).startsWith("Q:\nEdited?\n"));
    }

    void aDeclinedOfferIsNotMadeAgain() {
        writeFile(file("questions.txt"), smallTreeFile());
        begin("questions.txt");
        QFile::remove(file("questions.txt"));
        const auto document = begin("questions.txt");
        QCOMPARE(document->rescue().answers, 6);
        document->declineRescue();
        settle(*document);
        QCOMPARE(begin("questions.txt")->state(), TreeDocument::State::Editing);
    }

    void anOwnTreeThatIsNotOpenedIsLeftAloneAndTheStateSaysSo() {
        const QByteArray longTree = TreeFormat::write(chainTree(40'000));
        writeFile(file("questions.txt"), longTree);
        TreeDocument cancelled(m_folder->path());
        cancelled.begin(cancelled.ownPath());
        cancelled.reader().cancel();
        cancelled.editor().setText(0, "Edited?");
        settle(cancelled);
        QCOMPARE(cancelled.state(), TreeDocument::State::StandIn);
        QVERIFY(readFile(file("questions.txt")) == longTree);

        QVERIFY(QFile::resize(file("questions.txt"), TreeFormat::maxBytes + 1));
        QCOMPARE(begin("questions.txt")->state(), TreeDocument::State::StandIn);
        QVERIFY(QFile::exists(file("questions.txt")));
    }

    void aDamagedDraftIsSetAside() {
        writeFile(file("unsaved-1.txt"), "{}\nQ:cut short");
        QCOMPARE(begin("other.txt")->title(), "other.txt");
        QCOMPARE(drafts(), QStringList());
        QCOMPARE(readFile(file("unsaved-1.txt.damaged")), "{}\nQ:cut short");
    }

    void aTreeReplacedAtTheRootComesBackAfterARestart() {
        writeFile(file("questions.txt"), smallTreeFile());
        {
            const auto document = begin("questions.txt");
            document->graft(document->tree().root(), file("other.txt"));
            settle(*document);
            QCOMPARE(readFile(file("questions.txt")), "A:\ndog\n");
        }
        const auto document = begin("other.txt");
        document->restore(document->versions().constLast());
        settle(*document);
        QCOMPARE(readFile(file("questions.txt")), smallTreeFile());
        QCOMPARE(readFile(file("other.txt")), "A:\ndog\n");
        document->editor().undoStack().undo();
        settle(*document);
        QCOMPARE(readFile(file("questions.txt")), "A:\ndog\n");
    }

    /// Whatever comes between a read and its end, or between a write and its end, each file keeps its own tree.
    void noOrderOfOpeningAndSavingMixesTwoTrees() {
        writeFile(file("questions.txt"), "A:\nown\n");
        writeFile(file("long.txt"), "A:\nlong\n" + QByteArray(quickTextSize, '\n'));
        const auto document = begin("questions.txt");
        Random random(12);
        for (int move = 0; move < 300; ++move) {
            const int kind = random.below(6);
            if (kind < 2)
                document->open(file(QStringList{"questions.txt", "other.txt", "long.txt"}.at(random.below(3))));
            else if (kind == 2)
                document->save();
            else if (kind == 3)
                document->editor().setText(0, document->tree()[0].text + '+');
            else
                QTest::qWait(kind == 4 ? 0 : 3);
            QCOMPARE(document->name().at(0) == u'q', document->tree()[0].text.startsWith("own"));
        }
        settle(*document);
        QVERIFY(readFile(file("questions.txt")).startsWith("A:\nown+"));
        QVERIFY(readFile(file("other.txt")).startsWith("A:\ndog"));
        QVERIFY(readFile(file("long.txt")).startsWith("A:\nlong"));
    }

    void aFailedSaveStopsTheOpeningThatWaitedForIt() {
        const auto document = begin("other.txt");
        document->editor().setText(0, "cat");
        document->saveAs(file("no such folder/tree.txt"));
        document->openOwn();
        settle(*document);
        QCOMPARE(document->title(), "other.txt •");
    }

    void whoeverHasGoneIsNotCalledAfterASave() {
        const auto document = begin("other.txt");
        QStringList called;
        document->save();
        document->whenSaved(std::make_unique<QObject>().get(), [&called] { called.append("gone"); });
        document->whenSaved(this, [&called] { called.append("here"); });
        settle(*document);
        QCOMPARE(called, QStringList{"here"});
    }

    void aTableIsHandedOn() {
        const auto document = begin("other.txt");
        const QSignalSpy tables(document.get(), &TreeDocument::tableOpened);
        document->open(file("things.CSV"));
        QCOMPARE(tables.value(0), QVariantList{file("things.CSV")});
        const QByteArray cells = "name\tBig?\ncow\tx\nant\t\n";
        document->open(writeFile(file("things.txt"), cells));
        QCOMPARE(tables.value(1), QVariantList{file("things.txt")});
        const QSignalSpy pasted(document.get(), &TreeDocument::tablePasted);
        document->paste(0, cells);
        QCOMPARE(pasted.value(0), QVariantList{QString(cells)});
        QCOMPARE(document->title(), "other.txt");
    }

    void anOwnTreeInAnotherFormIsStillSaved() {
        writeFile(file("questions.txt"), R"({"answer": "dog"})");
        const auto document = begin("questions.txt");
        document->editor().setText(0, "cat");
        settle(*document);
        QCOMPARE(readFile(file("questions.txt")), "A:\ncat\n");
        QCOMPARE(readFile(file("questions.txt.bak")), R"({"answer": "dog"})");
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
        QCOMPARE(second->state(), TreeDocument::State::Conflict);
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

    void theTreeAfterADiscardedDraftIsNotMarkedUnsaved() {
        writeFile(file("unsaved-1.txt"), "{}\nA:cat");
        const auto document = begin("questions.txt");
        QVERIFY(document->isModified());
        document->open(file("other.txt"));
        settle(*document);
        QCOMPARE(document->title(), "other.txt");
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
