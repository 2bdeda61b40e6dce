#include "tests/app/TestWindow.h"
#include "views/common/Page.h"
#include "views/common/style/Theme.h"

#include <QFileOpenEvent>
#include <QListWidget>
#include <QTextBrowser>

namespace parlor {

namespace {

class WorkCounter : public QObject {
public:
    int eventsInAWhile() {
        qApp->installEventFilter(this);
        QTest::qWait(300);
        return m_count;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        m_count += type == QEvent::Timer || type == QEvent::Paint || type == QEvent::MetaCall ? 1 : 0;
        return false;
    }

private:
    int m_count = 0;
};

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theTitleNamesThePageAsTheSideListDoes() {
        TestWindow app("connect4");
        auto* list = app.shown<QListWidget>("pages");
        QStringList titles;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->flags() == Qt::NoItemFlags)
                continue;
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
            QCOMPARE(app.window().windowTitle(), list->item(row)->text());
            titles.append(app.window().windowTitle());
        }
        QCOMPARE(titles.size(), app.pageKeys().size());
    }

    void pagesAreBuiltWhenFirstShown() {
        TestWindow app("connect4");
        QCOMPARE(app.window().findChildren<Page*>().size(), 1);
        app.press(Qt::Key_3, Qt::ControlModifier);
        app.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(app.window().findChildren<Page*>().size(), 2);
    }

    void everyPageHasItsRules() {
        TestWindow app("connect4");
        for (const QString& key : app.pageKeys()) {
            app.window().showPage(key);
            app.press(Qt::Key_F1);
            QVERIFY2(app.shown<QTextBrowser>("helpText"), qPrintable(key));
            QVERIFY(app.shown<QTextBrowser>("helpText")->toPlainText().size() > 200);
            app.press(Qt::Key_Escape);
        }
    }

    void anIdleWindowDoesNothing() {
        // A text field's blinking cursor is the system's choice.
        const auto restore =
            qScopeGuard([time = QApplication::cursorFlashTime()] { QApplication::setCursorFlashTime(time); });
        QApplication::setCursorFlashTime(0);
        TestWindow app("connect4", [](Profile& profile) { profile.settings().set<bool>({"window/animated"}, true); });
        for (const QString& key : app.pageKeys()) {
            app.window().showPage(key);
            QVERIFY2(QTest::qWaitFor([] { return WorkCounter().eventsInAWhile() == 0; }, 30'000), qPrintable(key));
        }
    }

    void aFileHandedOverByTheSystemOpens() {
        TestWindow app("connect4");
        QFileOpenEvent opening(writeFile(app.filePath("pets.txt"), "Q:Does it bark?\nA:dog\nA:cat\n"));
        QApplication::sendEvent(qApp, &opening);
        QTRY_COMPARE(app.heading(), "pets.txt");
    }

    void pageAndThemeComeBack() {
        TestWindow app("records");
        app.trigger("darkTheme");
        QCOMPARE(app.window().palette().color(QPalette::Window), Theme::dark().window);
        app.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!app.window().isVisible());
        QApplication::setPalette(Theme::light().palette());
        app.restart();
        QCOMPARE(app.window().windowTitle(), "Records");
        QCOMPARE(app.window().palette().color(QPalette::Window), Theme::dark().window);
    }
};

PARLOR_TEST(MainWindowTest)

} // namespace parlor

#include "MainWindowTest.moc"
