#include "views/poker/DeckPicker.h"

#include "tests/support/TestSupport.h"
#include "views/poker/CardPainter.h"

namespace parlor {

class DeckPickerTest : public QObject {
    Q_OBJECT

private slots:
    void picksByMouseAndKeysAllButAbsentCards() {
        const CardPainter cards;
        DeckPicker deck(cards);
        const std::array gone{Card("AS")};
        const std::array absent{Card("2C")};
        deck.setGroups({{CardSet(gone), DeckPicker::Look::Gone, "gone"}, {CardSet(absent), DeckPicker::Look::Absent}});
        deck.resize(520, 200);
        deck.show();
        QStringList picked;
        connect(&deck, &DeckPicker::cardPicked, this, [&picked](Card card) { picked.append(card.toString()); });
        for (const Card card : {gone[0], absent[0]})
            QTest::mouseClick(deck.viewport(), Qt::LeftButton, {}, deck.visualRect(deck.indexOf(card)).center());
        QTest::keyClick(&deck, Qt::Key_Right);
        QTest::keyClick(&deck, Qt::Key_Space);
        QCOMPARE(picked, (QStringList{"AS", "3C"}));
        QCOMPARE(deck.indexOf(gone[0]).data(Qt::AccessibleTextRole), "ace of spades: gone");
    }
};

PARLOR_TEST(DeckPickerTest)

} // namespace parlor

#include "DeckPickerTest.moc"
