#include "models/questions/world/TreeAdviser.h"
#include "models/questions/world/TurnFinder.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class FinderTest : public QObject {
    Q_OBJECT

    static QStringList keysOf(const QList<ThingFinder::Match>& matches) {
        QStringList keys;
        for (const ThingFinder::Match& match : matches)
            keys.append(shippedWorld()->things[match.thing].key);
        return keys;
    }

private slots:
    void aNameIsFoundAsPeopleTypeIt() {
        const ThingFinder english(*shippedWorld(), WorldLanguage::English);
        for (const QString typed : {"teddy bear", "A Teddy-Bear ", "teddybear", "the teddy", "Teddy bear!"})
            QCOMPARE(keysOf(english.named(typed)), QStringList{"teddy bear"});
        QVERIFY(keysOf(english.named("bat")).contains("bat (animal)") && english.named("bat").size() >= 2);
        QVERIFY(english.named("axolotel").isEmpty());
        for (const QString typed : {"axolotel", "axoltol", "axolotls"})
            QCOMPARE(keysOf(english.meant(typed)).value(0), "axolotl");
        QVERIFY(english.meant("qqq").isEmpty());
        QCOMPARE(keysOf(english.completions("eleph", 3)).value(0), "elephant");

        QCOMPARE(keysOf(ThingFinder(*shippedWorld(), WorldLanguage::German).named("der LOWE")), QStringList{"lion"});
        QCOMPARE(keysOf(ThingFinder(*shippedWorld(), WorldLanguage::French).named("l'elephant")),
                 QStringList{"elephant"});
        QCOMPARE(keysOf(ThingFinder(*shippedWorld(), WorldLanguage::Chinese).named("大象")), QStringList{"elephant"});
    }

    void aFewWordsFindTheTurn_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("key");
        for (const QString row : {"en|fly|fly?",
                                  "en|Can it fly?|fly?",
                                  "en|is it an animal|animal?",
                                  "en|fur|fur?",
                                  "en|bigger than a car|car?",
                                  "en|man made|manmade?",
                                  "en|many colors|anycolour?",
                                  "en|electric|electric?",
                                  "en|is it a dog|dog",
                                  "en|Elephant|elephant",
                                  "en|is it an elefant|elephant",
                                  "en|couch|sofa",
                                  "en|is it a car|car",
                                  "en|is it a fish|fish?",
                                  "en|is it a can|tin can",
                                  "de|kann es fliegen|fly?",
                                  "de|ist es ein Hund|dog",
                                  "es|es un perro|dog",
                                  "fr|est-ce un chien|dog",
                                  "zh|会飞吗|fly?",
                                  "zh|是大象吗|elephant"}) {
            const QStringList cells = row.split(u'|');
            QTest::newRow(qPrintable(row)) << cells[0] << cells[1] << cells[2];
        }
    }
    void aFewWordsFindTheTurn() {
        QFETCH(QString, language);
        QFETCH(QString, typed);
        QFETCH(QString, key);
        const QList<NodeId> topics = TurnFinder(*shippedWorld(), *worldLanguageOf(language)).find(typed);
        QVERIFY(!topics.isEmpty());
        QCOMPARE(shippedWorld()->keyOf(topics.first()), key);
    }

    void anAnswerOfATreeGetsOneArticle() {
        const TreeAdviser adviser(WorldLanguage::English);
        for (const auto& [answer, said] :
             {std::pair("owl", "an owl"), std::pair("milk", "milk"), std::pair("Cinderella", "Cinderella"),
              std::pair("a rake", "a rake"), std::pair("An odd thing", "an odd thing"), std::pair("couch", "a couch")})
            QCOMPARE(adviser.nameOf(answer).value_or(ThingName()).withArticle(), said);
        QVERIFY(!adviser.nameOf("Uncle Bob"));
    }

    void aLessonGetsQuestionsThatPartTheTwo() {
        const TreeAdviser adviser(WorldLanguage::English);
        const QList<Lesson> lessons = adviser.lessonsFor("an owl", "Cat", 20);
        const auto bird = std::ranges::find(lessons, "Is it a bird?", &Lesson::question);
        QVERIFY(bird != lessons.end() && bird->objectIsYes);
        QCOMPARE(std::ranges::count(lessons, "Is it alive?", &Lesson::question), 0);
        QVERIFY(adviser.lessonsFor("zorilla", "cat", 4).isEmpty());
    }
};

PARLOR_TEST(FinderTest)

} // namespace parlor

#include "FinderTest.moc"
