#include "tests/app/questions/TreeTestWindow.h"
#include "views/questions/diagram/DiagramView.h"
#include "views/questions/diagram/TreePrintouts.h"

#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QTabBar>

namespace parlor {

class DiagramPageTest : public QObject {
    Q_OBJECT

    static DiagramView& showDiagram(TreeTestWindow& app) {
        app.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        return *app.shown<DiagramView>();
    }

    static bool isDrawn(const TreeTestWindow& app, const QString& text) {
        return app.shown<DiagramView>()->visualRect(app.indexOf(text)).isValid();
    }

    static bool isInSight(const DiagramView& view) {
        return view.viewport()->rect().contains(view.visualRect(view.currentIndex()));
    }

    static void choose(const TreeTestWindow& app, const QString& name, const QString& text) {
        auto* choice = app.shown<QComboBox>(name);
        choice->setCurrentIndex(choice->findText(text, Qt::MatchContains));
        VERIFY_CONTAINS(choice->currentText(), text);
    }

private slots:
    void theArrowsFollowThePicture() {
        TreeTestWindow app;
        showDiagram(app);
        const auto walk = [&app](const QList<Qt::Key>& keys) {
            for (const Qt::Key key : keys)
                app.press(key);
            return app.current();
        };
        QCOMPARE(walk({Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down}), "bicycle");
        QCOMPARE(walk({Qt::Key_Left}), "Does it have wheels?");
        app.control(Qt::Key_R);
        QCOMPARE(walk({Qt::Key_Left, Qt::Key_Down}), "bird");
        QCOMPARE(walk({Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up}), "Is it an animal?");
        QVERIFY(app.rowOf("Can it fly?").y() > app.rowOf("Is it an animal?").y());
    }

    void editsWorkInIt() {
        TreeTestWindow app("Q:Pet?\nA:dog\nA:rock");
        const DiagramView& view = showDiagram(app);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        QVERIFY(app.shown("boxEditor"));
        app.type("a hound");
        app.press(Qt::Key_Return);
        app.control(Qt::Key_D);
        app.type("pug");
        app.press(Qt::Key_Return);
        app.type("Small?");
        app.press(Qt::Key_Return);
        QCOMPARE(app.texts(), "Pet?|Small?|pug|a hound|rock");
        QVERIFY(isDrawn(app, "pug"));
        QVERIFY(view.hasFocus());

        app.press(Qt::Key_F2);
        app.type("toy");
        app.clickRow("rock");
        QCOMPARE(app.current(), "rock");
        app.press(Qt::Key_Delete);
        QCOMPARE(app.texts(), "Small?|toy|a hound");
        app.control(Qt::Key_Z);
        QCOMPARE(app.current(), "rock");
        QVERIFY(isInSight(view));
    }

    void aFoldKeepsItsHandleUnderThePointer() {
        TreeTestWindow app;
        const DiagramView& view = showDiagram(app);
        const QPoint handle = view.arrowRect(app.indexOf("Can it fly?")).center();
        for (const bool isOpen : {false, true}) {
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, handle);
            QCOMPARE(isDrawn(app, "mouse"), isOpen);
            QVERIFY(view.arrowRect(app.indexOf("Can it fly?")).contains(handle));
        }
        app.press(Qt::Key_Space);
        QVERIFY(!isDrawn(app, "bird"));
    }

    void zoomsMovesAndFits() {
        TreeTestWindow app(TreeFormat::write(balancedTree(40)));
        const DiagramView& view = showDiagram(app);
        const qreal zoom = view.zoom();
        app.trigger("diagramLarger");
        QCOMPARE(view.zoom(), zoom * 1.25);
        const QPoint before = app.rowOf("Is it in group 0?");
        app.control(Qt::Key_Down);
        QVERIFY(app.rowOf("Is it in group 0?").y() < before.y());
        app.click("diagramFitButton");
        view.tree().walk(view.tree().root(), [&](NodeId id, int) {
            return QTest::qVerify(view.viewport()->rect().contains(view.visualRect(view.treeModel().indexOf(id))),
                                  "in sight", "", __FILE__, __LINE__);
        });
    }

    void bothViewsShareTheCurrentNodeAndTheChoiceIsKept() {
        TreeTestWindow app(TreeFormat::write(chainTree(3000)));
        app.shown<QTabBar>("treeTabs")->setCurrentIndex(2);
        app.settle();
        const DiagramView& view = *app.shown<DiagramView>();
        app.shown<QuestionTreeView>("treeView")->reveal(nodeWithText(view.tree(), "thing 2500"));
        QCOMPARE(view.currentIndex().data().toString(), "thing 2500");
        QVERIFY(isInSight(view));
        QVERIFY(!isDrawn(app, "thing 0"));
        app.press(Qt::Key_Home, Qt::AltModifier);
        QVERIFY(isInSight(view));
        app.restart("tree");
        QVERIFY(app.shown<DiagramView>() && app.shown("treeView"));
    }

    void aScreenReaderGetsEachBox() {
        TreeTestWindow app;
        DiagramView& view = showDiagram(app);
        QAccessibleTableInterface* rows = QAccessible::queryAccessibleInterface(&view)->tableInterface();
        QCOMPARE(rows->rowCount(), 11);
        QCOMPARE(rows->cellAt(2, 0)->text(QAccessible::Name), "Yes. Answer: bird");
        QCOMPARE(rows->cellAt(2, 0)->rect().size(), view.visualRect(app.indexOf("bird")).size());
    }

    void aRoundLightsItsPath() {
        TreeTestWindow app;
        const DiagramView& view = showDiagram(app);
        const auto isLit = [&](const QString& text) {
            const QRect box = view.visualRect(app.indexOf(text));
            const QImage edge = view.viewport()->grab({box.center().x(), box.top() - 2, 1, 5}).toImage();
            for (int y = 0; y < edge.height(); ++y) {
                if (edge.pixelColor(0, y) == Theme::of(view.palette()).accent)
                    return true;
            }
            return false;
        };
        app.trigger("classic");
        app.press(Qt::Key_F5);
        app.press(Qt::Key_Y);
        QCOMPARE(app.current(), "Can it fly?");
        QVERIFY(isLit("Is it an animal?"));
        app.press(Qt::Key_Escape);
        QVERIFY(!isLit("Is it an animal?"));
    }

    void aLongWordStaysWholeButChineseWraps() {
        const TextBlock block(QApplication::font(), 40, 4, 400);
        QCOMPARE(block.sizeOf("Marienkäferlarve").height(), block.lineHeight());
        QCOMPARE(block.sizeOf("Marienkäferlarve am Blatt").height(), 3 * block.lineHeight());
        QVERIFY(block.sizeOf("它是一种会飞的动物吗").width() <= 40);
        QCOMPARE(block.sizeOf(QString(100'000, u'x')).height(), 4 * block.lineHeight());
    }

    void aMergedTreeIsUnfolded() {
        TreeTestWindow app("Q:Purr?\nA:cat\nA:dog\n");
        showDiagram(app);
        app.trigger("mergeFiles");
        app.chooseFile(writeFile(app.filePath("a.txt"), "Q:Swim?\nA:cod\nA:dog\n"));
        QTRY_COMPARE(app.text("workshopHeading"), "1 new answer");
        app.click("applyMerge");
        QTRY_COMPARE(app.texts(), "Purr?|cat|Swim?|cod|dog");
        QVERIFY(isDrawn(app, "cod"));
        app.trigger("undo");
        QVERIFY(isDrawn(app, "dog"));
    }

    void theAverageDepthFollowsEdits() {
        TreeTestWindow app(TreeFormat::write(chainTree(3)));
        QCOMPARE(app.text("averageDepth"), "Average depth 2.25 · least possible 2.00");
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Delete);
        QCOMPARE(app.text("averageDepth"), "Average depth 1.67 · least possible 1.67");
    }

    void aPosterAndAKeyAreSaved() {
        TreeTestWindow app(TreeFormat::write(balancedTree(60)));
        for (const auto& [form, pages] : {std::pair("one page", 1), {"up to 4", 4}, {"key", 3}}) {
            app.trigger("printTree");
            choose(app, "printForm", form);
            VERIFY_CONTAINS(app.text("printMessage"), QString("%1 page").arg(pages));
            app.click("savePages");
            const QString path = app.filePath(QString("%1.pdf").arg(pages));
            app.chooseFile(path);
            QTRY_VERIFY(app.notice().contains(QFileInfo(path).fileName()));
            QCOMPARE(readFile(path).count("/Type /Page\n"), pages);
            app.settle();
        }
    }

    void aTreeTooLargeToReadIsSaidToBe() {
        TreeTestWindow app(TreeFormat::write(balancedTree(PrintedBranch::mostAnswersInDiagram + 2)));
        app.press(Qt::Key_Down);
        app.trigger("printTree");
        VERIFY_CONTAINS(app.text("printMessage"), "points high");
        choose(app, "printPart", "whole");
        VERIFY_CONTAINS(app.text("printMessage"), "at most 2,000 answers");
        choose(app, "printPart", "branch");
        VERIFY_CONTAINS(app.text("printMessage"), "too small to read");
    }

    void thePictureHoldsWhatIsOpen() {
        TreeTestWindow app;
        showDiagram(app);
        app.trigger("copyDiagram");
        const QImage whole = QApplication::clipboard()->image();
        app.press(Qt::Key_Space);
        app.trigger("exportDiagram");
        app.chooseFile(app.filePath("folded.png"));
        const QImage folded(app.filePath("folded.png"));
        QVERIFY(!folded.isNull());
        QVERIFY(folded.width() * 2 < whole.width());

        app.trigger("exportKey");
        app.chooseFile(app.filePath("key.txt"));
        QTRY_VERIFY(app.notice().contains("key.txt"));
        QVERIFY(readFile(app.filePath("key.txt")).startsWith("1a. Is it an animal? Yes: go to 2\n"));
    }
};

PARLOR_TEST(DiagramPageTest)

} // namespace parlor

#include "DiagramPageTest.moc"
