#include "tests/support/TestSupport.h"
#include "views/common/Dialogs.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace parlor {

class SaveDialogTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;
    QString m_chosen;

    void answer(QWidget& window, const QString& filters, int filter, const QString& typed) {
        m_chosen.clear();
        chooseFileToSave(&window, {}, "suggested.txt", filters,
                         [this](const QString& path) { m_chosen = QFileInfo(path).fileName(); });
        auto* dialog = window.findChildren<QFileDialog*>().back();
        dialog->selectNameFilter(dialog->nameFilters().at(filter));
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath(typed));
        static_cast<QDialog*>(dialog)->accept();
        QApplication::processEvents();
    }

private slots:
    void theNameEndsAsItsFormatDoes_data() {
        QTest::addColumn<QString>("filters");
        QTest::addColumn<int>("filter");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("saved");
        const QString two = "PNG (*.png);;PDF (*.pdf)";
        QTest::newRow("no suffix") << "PDF (*.pdf)" << 0 << "a" << "a.pdf";
        QTest::newRow("upper case") << "PDF (*.pdf)" << 0 << "a.PDF" << "a.PDF";
        QTest::newRow("a dot in the name") << "PDF (*.pdf)" << 0 << "class 7.2" << "class 7.2.pdf";
        QTest::newRow("a dot at the end") << "PDF (*.pdf)" << 0 << "a." << "a.pdf";
        QTest::newRow("another format's suffix") << "PDF (*.pdf)" << 0 << "a.png" << "a.png.pdf";
        QTest::newRow("the chosen format") << two << 1 << "a" << "a.pdf";
        QTest::newRow("the chosen format over the old suffix") << two << 1 << "a.png" << "a.pdf";
        QTest::newRow("a typed format") << two << 0 << "a.pdf" << "a.pdf";
        QTest::newRow("any suffix") << "Text (*.txt);;All (*)" << 0 << "a.tree" << "a.tree";
        QTest::newRow("any file") << "Text (*.txt);;All (*)" << 1 << "a" << "a.txt";
    }

    void theNameEndsAsItsFormatDoes() {
        QFETCH(QString, filters);
        QFETCH(int, filter);
        QFETCH(QString, typed);
        QWidget window;
        answer(window, filters, filter, typed);
        QTEST(m_chosen, "saved");
    }

    void theNextDialogStartsWhereTheLastFileWas_data() {
        QTest::addColumn<QString>("suggested");
        QTest::addColumn<QString>("offered");
        QTest::newRow("a name") << "key.pdf" << m_folder.filePath("key.pdf");
        QTest::newRow("a name in no folder") << "./key.pdf" << m_folder.filePath("key.pdf");
        QTest::newRow("a path") << QDir::temp().filePath("key.pdf") << QDir::temp().filePath("key.pdf");
    }

    void theNextDialogStartsWhereTheLastFileWas() {
        QFETCH(QString, suggested);
        QWidget window;
        answer(window, "Text (*.txt)", 0, "tree");
        // As any other dialog may, since Qt keeps a last folder of its own.
        QFileDialog().setDirectory(QDir::root());
        chooseFileToOpen(&window, {}, {}, {});
        QCOMPARE(window.findChildren<QFileDialog*>().back()->directory(), QDir(m_folder.path()));
        chooseFileToSave(&window, {}, suggested, "PDF (*.pdf)", {});
        QTEST(window.findChildren<QFileDialog*>().back()->selectedFiles().value(0), "offered");
    }

    void aCompletedNameReplacesNoFileUnasked() {
        writeFile(m_folder.filePath("old.txt"), "precious");
        for (const QString& button : QStringList{"cancel", "replaceFile"}) {
            QWidget window;
            answer(window, "Text (*.txt)", 0, "old");
            QCOMPARE(m_chosen, "");
            VERIFY_CONTAINS(window.findChild<QMessageBox*>()->text(), "old.txt");
            window.findChild<QPushButton*>(button)->click();
            QApplication::processEvents();
            QCOMPARE(m_chosen, button == "cancel" ? "" : "old.txt");
        }
    }
};

PARLOR_TEST(SaveDialogTest)

} // namespace parlor

#include "SaveDialogTest.moc"
