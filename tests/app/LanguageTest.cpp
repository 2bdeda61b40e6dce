#include "app/Program.h"
#include "tests/app/TestWindow.h"
#include "views/common/Page.h"

#include <QLabel>
#include <QMenuBar>
#include <QPushButton>

namespace parlor {

class LanguageTest : public QObject {
    Q_OBJECT

    const QLocale m_english{QLocale::English, QLocale::UnitedStates};

    static void choose(Program& program, const QString& action) {
        program.window().findChild<QAction*>(action)->trigger();
        QApplication::processEvents();
    }

    static QStringList sharingAMnemonic(const QList<QAction*>& actions) {
        QHash<QKeySequence, QString> taken;
        QStringList clashes;
        for (const QAction* action : actions) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (taken.contains(key) && !key.isEmpty())
                clashes.append(taken[key] + " and " + action->text());
            taken[key] = action->text();
            if (const QMenu* menu = action->menu())
                clashes += sharingAMnemonic(menu->actions());
        }
        return clashes;
    }

private slots:
    void cleanup() { QLocale::setDefault(m_english); }

    void theSystemsFirstKnownLanguageIsTaken() {
        QCOMPARE(Translations::languageFor({"fr-CA"}), "fr");
        QCOMPARE(Translations::languageFor({"it-IT", "es-MX", "de"}), "es");
        QCOMPARE(Translations::languageFor({"en-GB", "de"}), "en");
        QCOMPARE(Translations::languageFor({"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(Translations::languageFor({"zh-TW"}), "en");
        QCOMPARE(Translations::languageFor({"C"}), "en");
    }

    void theSystemsFormatsStayUnlessAnotherLanguageIsChosen() {
        const QLocale swiss(QLocale::German, QLocale::Switzerland);
        QCOMPARE(Translations::localeFor({}, swiss), swiss);
        QCOMPARE(Translations::localeFor("de", swiss), swiss);
        QCOMPARE(Translations::localeFor("a later one", swiss), swiss);
        QCOMPARE(Translations::localeFor("fr", swiss).toString(0.5), "0,5");
    }

    void aChosenLanguageShowsAtOnceAndComesBack() {
        const QTemporaryDir folder;
        {
            Program program(folder.path(), 1, m_english);
            program.start("tree");
            program.window().show();
            choose(program, "deLanguage");
            QVERIFY(program.window().isVisible());
            QCOMPARE(program.window().windowTitle(), "Fragenbaum");
            QCOMPARE(QLocale().toString(1234.5, 'f', 1), "1.234,5");
        }
        Program program(folder.path(), 1, m_english);
        program.start({});
        QCOMPARE(program.window().windowTitle(), "Fragenbaum");
        choose(program, "systemLanguage");
        QCOMPARE(program.window().windowTitle(), "Question tree");
    }

    void unsavedWorkAndItsUndoOutliveTheWindow() {
        TestWindow app("tree");
        app.window().openFile(writeFile(app.filePath("tree.txt"), "A:\ncat\n"));
        QTRY_COMPARE(app.heading(), "tree.txt");
        app.press(Qt::Key_F2);
        app.type("dog");
        app.trigger("frLanguage");
        QCOMPARE(app.window().windowTitle(), "Arbre de questions");
        QCOMPARE(app.heading(), "tree.txt •");
        app.trigger("saveTree");
        QTRY_COMPARE(readFile(app.filePath("tree.txt")), "A:\ndog\n");
        app.trigger("undo");
        app.trigger("saveTree");
        QTRY_COMPARE(readFile(app.filePath("tree.txt")), "A:\ncat\n");
    }

    void qtsOwnDialogsFollow() {
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Austria));
        TestWindow app("tree");
        app.trigger("newTree");
        QCOMPARE(app.text("cancel").remove('&'), "Abbrechen");
    }

    void theStarterTreeSaysThatItIsInEnglish() {
        QLocale::setDefault(QLocale(QLocale::German));
        TestWindow app("questions");
        app.click("treeModeButton");
        const auto saysSo = [&app] {
            return std::ranges::any_of(app.window().currentPage()->findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("auf Englisch");
            });
        };
        QTRY_VERIFY(saysSo());
        app.window().openFile(writeFile(app.filePath("eigen.txt"), "A:\nKatze\n"));
        QTRY_VERIFY(!saysSo());
    }

    void eachMnemonicIsUniqueInItsMenu() {
        QStringList clashes;
        for (const QString& language : Translations::languages()) {
            QLocale::setDefault(QLocale(language));
            TestWindow app("connect4");
            for (const QString& key : app.pageKeys()) {
                app.window().showPage(key);
                clashes += sharingAMnemonic(app.window().menuBar()->actions());
            }
        }
        clashes.removeDuplicates();
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
    }
};

PARLOR_TEST(LanguageTest)

} // namespace parlor

#include "LanguageTest.moc"
