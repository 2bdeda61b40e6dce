#include "tests/app/access/BusyStates.h"
#include "tests/app/access/DrawnText.h"
#include "views/common/PageArea.h"
#include "views/common/controls/Controls.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>

namespace parlor {

class FitTest : public QObject {
    Q_OBJECT

    static const QAbstractScrollArea* viewAround(const QWidget& widget) {
        const auto* view = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget());
        return view && view->viewport() == &widget ? view : nullptr;
    }

    /// The tree's own texts may be of any length, so its lists shorten them.
    static bool mayShorten(const QWidget& widget) {
        static const QStringList names{"treeView", "versionTree",   "breadcrumbs",
                                       "findings", "searchResults", "suspect"};
        return names.contains(describeWidget(widget));
    }

    /// A class may have any number of groups, and each has a column.
    static bool mayScrollSideways(const QWidget& widget) { return describeWidget(widget).endsWith("tallyTable"); }

    static bool isShortened(const DrawnText& drawn) {
        // Alone, the dots stand for an answer that is still to come.
        const bool isWritten = drawn.widget->property("text").toString().contains(u'…');
        const bool isPending = describeWidget(*drawn.widget) == "board" && drawn.text.size() <= 2;
        return drawn.text.contains(u'…') && !isWritten && !isPending && !mayShorten(*drawn.widget);
    }

    static bool isCut(const DrawnText& drawn) {
        // The diagram is moved about behind its edges.
        if (describeWidget(*drawn.widget) == "diagramView")
            return false;
        QRectF room = drawn.visible.adjusted(-1, -1, 1, 1);
        if (const QAbstractScrollArea* view = viewAround(*drawn.widget); view && view->verticalScrollBar()->isVisible())
            room.adjust(0, -drawn.box.height(), 0, drawn.box.height());
        const QPoint edge = drawn.widget->mapTo(drawn.widget->window(), drawn.widget->rect().topRight());
        if (mayScrollSideways(*drawn.widget) && room.right() > edge.x())
            room.adjust(0, 0, drawn.box.width(), 0);
        const auto* field = qobject_cast<const QLineEdit*>(drawn.widget);
        return !room.contains(drawn.box) && !(field && field->objectName() == "nodeText");
    }

    static QStringList textFaults(QWidget& front) {
        const QList<DrawnText> texts = textDrawnIn(front);
        QStringList faults;
        if (texts.size() < 3)
            faults.append("no text was seen");
        for (auto drawn = texts.begin(); drawn != texts.end(); ++drawn) {
            if (isShortened(*drawn))
                faults.append(drawn->describe() + " is shortened");
            if (isCut(*drawn))
                faults.append(drawn->describe() + " is cut");
            const QRectF inked = (drawn->box & drawn->visible).adjusted(1, 0, -1, 0);
            for (auto other = drawn + 1; other != texts.end(); ++other) {
                // Selected text is painted twice.
                if (inked.intersects(other->box & other->visible) && drawn->box != other->box)
                    faults.append(drawn->describe() + " overlaps " + other->describe());
            }
        }
        return faults;
    }

    static QString faultOf(const QWidget& widget) {
        const QWidget* holder = widget.parentWidget();
        if (!holder->rect().contains(widget.geometry()) && !viewAround(*holder))
            return "sticks out of " + describeWidget(*holder);
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label && label->wordWrap() && label->heightForWidth(label->width()) > label->height() + 2)
            return "has too few lines for " + label->text();
        const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
        if (view && view->horizontalScrollBar()->isVisible() && !mayScrollSideways(*view))
            return "scrolls sideways";
        // Only a large font may need more than the smallest window.
        const auto* pages = qobject_cast<const PageArea*>(&widget);
        if (pages && fontGrowth() == 1 && pages->widget()->size() != pages->size())
            return QString("scrolls: a page needs %1x%2").arg(pages->widget()->width()).arg(pages->widget()->height());
        return {};
    }

    static QStringList fitFaults(TestWindow& /*app*/, QWidget& front) {
        // Qt holds a message box to the screen, which in these tests is a mere 800 pixels over the scale factor.
        if (front.inherits("QMessageBox") && front.devicePixelRatio() > 1)
            return {};
        QStringList faults = textFaults(front);
        for (const QWidget* widget : front.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &front || widget->size().isEmpty())
                continue;
            if (const QString fault = faultOf(*widget); !fault.isEmpty())
                faults.append(describeWidget(*widget) + ' ' + fault);
        }
        if (front.minimumHeight() > 600 * fontGrowth() || front.minimumWidth() > 900 * fontGrowth())
            faults.append("the window is too large");
        return faults;
    }

    /// Until the result goes out of scope.
    static QScopeGuard<std::function<void()>> useTheRowsLanguageAndFont() {
        QFETCH(const QString, language);
        QFETCH(const int, points);
        std::function<void()> restore = [locale = QLocale(), font = QApplication::font()] {
            QLocale::setDefault(locale);
            QApplication::setFont(font);
        };
        QLocale::setDefault(QLocale(language));
        QApplication::setFont(QFont(QApplication::font().family(), points));
        return qScopeGuard(std::move(restore));
    }

private slots:
    void nothingIsCutInTheSmallestWindow_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("points");
        for (const QString& language : Translations::languages()) {
            // Parlor takes no font below 14 pixels, so 9 points stand for every usual one.
            QTest::addRow("%s", qPrintable(language)) << language << 9;
            if (qApp->devicePixelRatio() == 1)
                QTest::addRow("%s-large", qPrintable(language)) << language << 16;
        }
    }

    void nothingIsCutInTheSmallestWindow() {
        const auto restore = useTheRowsLanguageAndFont();
        QCOMPARE(faultsInBusyStates(fitFaults), "");
    }

    void aLargeFontOnASmallScreenScrollsToTheFocus() {
        const auto restore = qScopeGuard([font = QApplication::font()] { QApplication::setFont(font); });
        QApplication::setFont(QFont(QApplication::font().family(), 20));
        TestWindow app("guess");
        app.window().setMinimumSize(900, 600);
        app.window().resize(900, 600);
        app.settle();
        const QWidget* button = app.shown("openRangeButton");
        QVERIFY(button->visibleRegion().isEmpty());
        for (int stop = 0; stop < 10 && !button->hasFocus(); ++stop)
            app.press(Qt::Key_Tab);
        QCOMPARE(button->visibleRegion().boundingRect().size(), button->size());
    }

    void everyHandKeepsItsBarLabelAndItsRow_data() { nothingIsCutInTheSmallestWindow_data(); }

    void everyHandKeepsItsBarLabelAndItsRow() {
        const auto restore = useTheRowsLanguageAndFont();
        TestWindow app("odds");
        app.window().resize(QSize(900, 600) * fontGrowth());
        QTRY_VERIFY(!app.shown("stopDealButton")->isEnabled());
        app.settle();
        const auto* table = app.shown<QAbstractItemView>("oddsTable");
        QTRY_VERIFY(!table->verticalScrollBar()->isVisible());
        QString labels;
        for (const DrawnText& drawn : textDrawnIn(app.window()))
            labels += describeWidget(*drawn.widget) == "oddsBars" ? drawn.text : QString();
        for (int row = 0; row < table->model()->rowCount(); ++row)
            VERIFY_CONTAINS(labels, table->model()->index(row, 0).data().toString());
    }

    void theRoundsCardLeavesTheCurrentNodeInSight() {
        TestWindow app("tree");
        app.window().resize(900, 600);
        app.trigger("classic");
        app.trigger("play");
        const auto* view = app.shown<QAbstractItemView>("treeView");
        const QWidget* card = app.shown("prompt");
        for (int turn = 0; turn < 3; ++turn) {
            app.type("n");
            const QPoint row = view->viewport()->mapToGlobal(view->visualRect(view->currentIndex()).bottomLeft());
            QVERIFY(row.y() < card->mapToGlobal(QPoint()).y());
        }
    }

    void cutAndOverlappingTextIsNoticed() {
        QWidget window;
        window.resize(300, 100);
        (new QLabel("Far too long for its room", &window))->setGeometry(0, 0, 60, 30);
        (new QLabel("Above", &window))->setGeometry(0, 50, 100, 30);
        (new QLabel("Below", &window))->setGeometry(10, 52, 100, 30);
        const QStringList faults = textFaults(window);
        QCOMPARE(faults.size(), 2);
        VERIFY_CONTAINS(faults[0], "is cut");
        VERIFY_CONTAINS(faults[1], "overlaps");
    }
};

PARLOR_TEST(FitTest)

} // namespace parlor

#include "FitTest.moc"
