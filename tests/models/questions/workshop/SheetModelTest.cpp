#include "models/questions/workshop/table/SheetModel.h"

#include "tests/models/questions/workshop/Brackets.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class SheetModelTest : public QObject {
    Q_OBJECT

    using State = SheetModel::State;

    static void put(SheetModel& model, int row, int column, const QString& text) {
        QVERIFY(model.setData(model.index(row, column), text, Qt::EditRole));
    }

private slots:
    void growsAsATableIsTyped() {
        SheetModel model;
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(model.state(), State::Empty);
        put(model, 0, 1, "Big?");
        QCOMPARE(model.state(), State::Faulty);
        put(model, 1, 0, "bus");
        put(model, 1, 1, "y");
        put(model, 2, 0, "ant");
        QCOMPARE(brackets(model.table().built->tree), "Big?(bus,ant)");
        QCOMPARE(model.rowCount(), 4);
        QCOMPARE(model.headerData(1, Qt::Horizontal, Qt::DisplayRole), "B · yes or no");
    }

    void keepsItsTableWhenAnotherIsRefused() {
        SheetModel model;
        QSignalSpy failed(&model, &SheetModel::failed);
        model.openText("\tBig?\nbus\t1\nant\t0\n");
        QTRY_COMPARE(model.state(), State::Built);
        model.openText("a,b\n\"c,d\n");
        QTRY_COMPARE(failed.size(), 1);
        QCOMPARE(model.state(), State::Built);
        QCOMPARE(brackets(model.table().built->tree), "Big?(bus,ant)");
    }

    void savesCorrectionsAsText() {
        const QTemporaryDir folder;
        SheetModel model;
        model.openText(";Big?\nbus;1\nant;0\n");
        QTRY_COMPARE(model.state(), State::Built);
        put(model, 2, 0, "=1+1");
        QVERIFY(model.isCorrected());
        model.save(folder.filePath("table.csv"));
        QTRY_VERIFY(!model.isCorrected());
        QCOMPARE(readFile(folder.filePath("table.csv")), "\xEF\xBB\xBF;Big?\nbus;1\n'=1+1;0\n");
    }

    void buildsALargeTableInTheBackground() {
        QString table = "name,Even?\n";
        for (int thing = 0; thing < 3000; ++thing)
            table += QString("t%1,%2\n").arg(thing).arg(thing % 2);
        SheetModel model;
        model.openText(table);
        QTRY_COMPARE(model.state(), State::Built);
        model.toggleRow(1);
        QCOMPARE(model.state(), State::Building);
        QTRY_COMPARE(model.state(), State::Built);
        QCOMPARE(model.table().built->tree.answerCount(), 2999);
    }
};

PARLOR_TEST(SheetModelTest)

} // namespace parlor

#include "SheetModelTest.moc"
