#include "models/questions/world/WorldMemory.h"

#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class WorldMemoryTest : public QObject {
    Q_OBJECT

    static WorldLesson lesson() {
        return {"ein Zorilla", WorldLanguage::German, "skunk", {{"africa", Reply::Yes}, {"fur", Reply::Probably}}};
    }

    static Reply replyOf(const World& world, QStringView thing, QStringView question) {
        return world.thingAt(world.topicOf(thing)).replies[world.topicOf(question)];
    }

private slots:
    void aLessonOutlastsARestartUntilItIsForgotten() {
        const QTemporaryDir folder;
        {
            Records records(folder.path());
            WorldMemory(records).add(lesson());
        }
        Records records(folder.path());
        WorldMemory memory(records);
        const World world = memory.knowledge();
        QCOMPARE(world.things.last().name.in(WorldLanguage::German).withArticle(), "ein Zorilla");
        QCOMPARE(world.things.last().name.in(WorldLanguage::English).withArticle(), "Zorilla");
        QCOMPARE(replyOf(world, u"+zorilla", u"africa?"), Reply::Yes);
        QCOMPARE(replyOf(world, u"+zorilla", u"mammal?"), Reply::Yes);

        memory.remember({{"+zorilla", "fly", 1, 0}, {"dog", "fly", 1, 0}});
        QVERIFY(memory.forget(memory.lessons().first()));
        QVERIFY(memory.lessons().isEmpty());
        QCOMPARE(memory.replies().size(), 1);
        QVERIFY(memory.forgetReplies() && memory.replies().isEmpty());
    }

    void oneSlipSoftensAReplyAndManyTurnIt() {
        const auto after = [](double yes) {
            return replyOf(withLessons(*shippedWorld(), {}, {{"dog", "fly", yes, 0}}), u"dog", u"fly?");
        };
        QCOMPARE(after(0), Reply::No);
        QCOMPARE(after(1), Reply::ProbablyNot);
        QCOMPARE(after(20), Reply::Yes);
    }

    void lessonsOutlastAnEditionOfTheWorld() {
        World next = *shippedWorld();
        next.things.removeAt(next.thingOfTopic(next.topicOf(u"skunk")));
        next.questions.removeFirst();
        for (Thing& thing : next.things)
            thing.replies.removeFirst();
        WorldLesson taught = lesson();
        taught.replies.insert(shippedWorld()->questions.first().key, Reply::Yes);
        const WorldLesson nowShipped{"Okapi", WorldLanguage::German, "zebra", {{"fly", Reply::Yes}}};
        const World world = withLessons(next, {taught, nowShipped}, {{"skunk", "fly", 1, 0}, {"dog", "gone", 1, 0}});
        QCOMPARE(world.things.size(), next.things.size() + 1);
        QCOMPARE(replyOf(world, u"+zorilla", u"africa?"), Reply::Yes);
        QCOMPARE(replyOf(world, u"okapi", u"fly?"), Reply::ProbablyNot);
    }

    void aLessonThatCannotBeStoredIsReportedAndKept() {
        if (!FullDisk::isAvailable())
            QSKIP("This system cannot limit a file's size");
        const QTemporaryDir folder;
        Records records(folder.path());
        WorldMemory memory(records);
        QVERIFY(memory.lessons().isEmpty());
        const QSignalSpy trouble(&records, &Records::trouble);
        std::optional<FullDisk> full(std::in_place, 0);
        memory.add(lesson());
        const qsizetype knownMeanwhile = memory.lessons().size();
        full.reset();
        QCOMPARE(knownMeanwhile, 1);
        QCOMPARE(trouble.size(), 1);
        Records other(folder.path());
        QTRY_COMPARE(WorldMemory(other).lessons().size(), 1);
        QCOMPARE(memory.lessons().size(), 1);
    }
};

PARLOR_TEST(WorldMemoryTest)

} // namespace parlor

#include "WorldMemoryTest.moc"
