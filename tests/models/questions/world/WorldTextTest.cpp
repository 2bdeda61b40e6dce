#include "models/questions/world/WorldText.h"

#include "tests/support/TestSupport.h"

#include <bitset>

namespace parlor {

class WorldTextTest : public QObject {
    Q_OBJECT

    static QString placeOf(const Thing& thing) {
        return QStringLiteral("%1:%2: %3").arg(thing.file, QString::number(thing.line), thing.key);
    }

    static Result<World> smallWorld(const QByteArray& things) {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("things");
        writeFile(folder.filePath("questions.txt"), "alive | all | Alive? | b | c | d | e\n"
                                                    "fur | pets | Fur? | b | c | d | e\n"
                                                    "wheels | cars | Wheels? | b | c | d | e\n");
        writeFile(folder.filePath("things/pets.txt"), "kind pets | Pets | b | c | d | e\n  y: alive\n" + things);
        return readWorld(QDir(folder.path()));
    }

    World m_world;

private slots:
    void initTestCase() {
        const Result<World> world = readWorld(QDir(":/world"));
        QVERIFY2(world, qPrintable(world.error()));
        m_world = *world;
    }

    void aThingStatesOnlyWhereItDiffers() {
        const Result<World> world =
            smallWorld("2 an owl; hooter | eine Eule | un búho | un hibou | 猫头鹰\r\n  pn: fur\r\n");
        QVERIFY2(world, qPrintable(world.error()));
        const Thing& owl = world->things.first();
        QCOMPARE(owl.replies, (QList{Reply::Yes, Reply::ProbablyNot, Reply::No}));
        QCOMPARE(owl.name.in(WorldLanguage::English).article, "an ");
        QCOMPARE(owl.name.in(WorldLanguage::English).others, QStringList{"hooter"});
        QCOMPARE(owl.name.in(WorldLanguage::German).word, "Eule");
    }

    void aMistakeIsNamedWithItsFileAndLine_data() {
        QTest::addColumn<QString>("things");
        QTest::addColumn<QString>("message");
        const QString cat = "1 a cat | b | c | d | e\n";
        QTest::newRow("a no that nobody chose") << cat << "pets.txt:3: Neither it nor its kind replies to fur.";
        QTest::newRow("a language") << "1 a cat | b | c | d\n" << "pets.txt:3: There must be a text for each";
        QTest::newRow("a tier") << "4 a cat | b | c | d | e\n" << "pets.txt:3: A line must begin a kind";
        QTest::newRow("a key") << cat + "  y: furr\n" << "pets.txt:4: No question has the key furr.";
        QTest::newRow("twice") << cat + "  y: fur\n  n: fur\n" << "pets.txt:5: The reply to fur is given twice.";
        QTest::newRow("a reply") << cat + "  yes: fur\n" << "pets.txt:4: Replies belong under";
        QTest::newRow("a parent") << "kind cars/old\n" << "pets.txt:3: The kind cars must be described first.";
    }
    void aMistakeIsNamedWithItsFileAndLine() {
        QFETCH(QString, things);
        QFETCH(QString, message);
        VERIFY_CONTAINS(smallWorld(things.toUtf8()).error(), message);
    }

    void itIsLargeEnough() {
        QVERIFY(m_world.things.size() >= 2500);
        QVERIFY(m_world.questions.size() >= 200 && m_world.questions.size() <= 300);
        QVERIFY(m_world.thingsOf("animals").size() >= 600);
        QVERIFY(m_world.thingsOf("characters").size() >= 150);
        QVERIFY(std::abs(m_world.thingsOf({}, 1).size() - 500) <= 50);
    }

    void noTextStandsForTwo() {
        for (std::size_t language = 0; language < worldLanguageCodes.size(); ++language) {
            QSet<QString> texts;
            for (NodeId topic = 0; topic < m_world.topicOfThing(m_world.things.size()); ++topic) {
                const QString text = m_world.textOf(topic, static_cast<WorldLanguage>(language)).toCaseFolded();
                QVERIFY2(!texts.contains(text),
                         qPrintable(m_world.isQuestion(topic) ? text : placeOf(m_world.thingAt(topic)) + ", " + text));
                texts.insert(text);
            }
        }
    }

    void theStatedImplicationsHold() {
        int checked = 0;
        for (const QString& rule : QString(readFile(":/world/rules.txt")).split(u'\n')) {
            QStringList keys = rule.simplified().split(u' ');
            if (keys.value(1) != "=>")
                continue;
            const NodeId premise = m_world.topicOf(QString(keys.first() + u'?'));
            for (const QString& key : keys.mid(2)) {
                const NodeId implied = m_world.topicOf(QString(QString(key).remove(u'!') + u'?'));
                QVERIFY2(premise != noNode && implied != noNode, qPrintable(rule));
                for (const Thing& thing : std::as_const(m_world.things)) {
                    const double leaning = (key.startsWith(u'!') ? -1 : 1) * leaningOf(thing.replies[implied]);
                    if (thing.replies[premise] == Reply::Yes && leaning <= 0)
                        QFAIL(qPrintable(placeOf(thing) + " breaks " + keys.first() + " => " + key));
                }
                ++checked;
            }
        }
        QVERIFY(checked > 50);
    }

    void anyTwoThingsDifferInTwoReplies() {
        using Questions = std::bitset<320>;
        std::vector<Questions> yes(m_world.things.size());
        std::vector<Questions> no(m_world.things.size());
        for (qsizetype thing = 0; thing < m_world.things.size(); ++thing) {
            const QList<Reply>& replies = m_world.things.at(thing).replies;
            for (qsizetype question = 0; question < replies.size(); ++question) {
                yes[thing][question] = replies[question] < Reply::DontKnow;
                no[thing][question] = replies[question] > Reply::DontKnow;
            }
            for (qsizetype other = 0; other < thing; ++other) {
                const std::size_t oneWay = (yes[thing] & no[other]).count();
                if (oneWay < 2 && oneWay + (no[thing] & yes[other]).count() < 2)
                    QFAIL(qPrintable(placeOf(m_world.things[thing]) + " is like " + placeOf(m_world.things[other])));
            }
        }
    }
};

PARLOR_TEST(WorldTextTest)

} // namespace parlor

#include "WorldTextTest.moc"
